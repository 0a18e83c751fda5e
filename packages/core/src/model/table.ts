import type { Message, Values } from './events';
import type { Game, RulesOf, Stats } from './game';
import type { Check, Choice, Draw, Note, Option, PublicWording, QuickRoll, Roll, Rolled } from './requests';
import type { ChaseState, CrewMember, Pursuer, Quarry, Vehicle } from './state';

/** Who is acting or rolling. */
export interface Actor<G extends Game = Game> {
  readonly vehicle: Vehicle<G>;
  readonly crew: CrewMember<G>;
  readonly state: ChaseState<G>;
}

/** One thing that an action can be aimed at, where a vehicle alone does not say enough. */
export interface Target<G extends Game = Game> {
  readonly target?: Vehicle<G> | undefined;
  /** Someone aboard the target. */
  readonly person?: CrewMember<G> | undefined;
  /** Whatever else tells it from the others, such as which of several guns is fired. */
  readonly detail?: string | number | undefined;
}

/** An action as someone is about to take it: who does it, and to what. */
export interface Move<G extends Game = Game, About = unknown> extends Actor<G> {
  /** Only `play` may roll, ask or tell anything at it. */
  readonly table: Table<G>;
  /** The running vehicles that the actor's vehicle chases or flees. */
  readonly opponents: readonly Vehicle<G>[];
  /** The vehicle that it is aimed at. If there is none, this is the actor's own. */
  readonly target: Vehicle<G>;
  readonly person: CrewMember<G> | undefined;
  readonly detail: string | number | undefined;
  /** What the round knows and the state does not, as it was given to `table.act`. */
  readonly about: About;
}

/** One thing that someone can do with a turn. Its message is `option.ID`. */
export interface Action<G extends Game = Game, About = unknown> {
  /** Its text, in place of a message. */
  readonly name?: string;
  /** One line that tells a player what it does. The message `help.ID` translates it. */
  readonly help?: string;
  /** It is somebody's house rule, and not the game's own. */
  readonly house?: boolean;
  /** Who may take it: the driver, unless given. */
  readonly by?: 'driver' | 'passenger' | 'anyone';
  /** The key of the one kind of turn that lists it, where a person has more than one kind. */
  readonly turn?: string;
  /** Keeps it out of a log meant for people when it is taken, because nothing comes of it. */
  readonly quiet?: boolean;
  /** Whether it is listed at all. */
  offered?(move: Move<G, About>): boolean;
  /** What it can be aimed at. It is listed once for each. */
  targets?(move: Move<G, About>): readonly (Vehicle<G> | Target<G>)[];
  /** Why it cannot be taken now: a key whose message is `blocked.KEY`, or a message with values. */
  blocked?(move: Move<G, About>): string | Message | undefined;
  /** The values of its message, which also gets `{target}`, `{person}` and `{detail}`. */
  values?(move: Move<G, About>): Values;
  /** What the other side is told when it is taken, if it has `values` or a `detail`. */
  readonly public?: PublicWording;
  /** The exact chance that its roll succeeds, if it has one. It is asked only of a move that is not blocked. */
  chance?(move: Move<G, About>): number | undefined;
  /** Whether the built-in driver takes it, whatever else is open. Without this, that is left to the turn's `suggest`. */
  suggest?(move: Move<G, About>): boolean;
  play(move: Move<G, About>, table: Table<G>): void;
}

/** Actions by their ids, in the order in which they are listed. */
export type Actions<G extends Game = Game, About = unknown> = Readonly<Record<string, Action<G, About>>>;

/** An option that stands for an action. */
export interface ActionOption<G extends Game = Game> extends Option<G> {
  readonly action: Action<G>;
  readonly move: Move<G>;
}

/** Someone's turn, in which they take one of the ruleset's actions. Its message is `choice.KEY`. */
export interface Turn<G extends Game = Game>
  extends Pick<Choice<G, ActionOption<G>>, 'vehicle' | 'crew' | 'key' | 'values' | 'suggest'> {
  /** Anything that the actions need to know of the round, and that is not in the state. */
  readonly about?: unknown;
}

/**
 * All that a rule cannot know, it asks here. Any question may unwind the round to wait for a person,
 * so a rule never asks one inside `try`. It is a plain object, which can be spread or taken apart.
 */
export interface Table<G extends Game = Game> {
  /** The ruleset's named rules, with any that a house rule has replaced. */
  readonly rules: RulesOf<G>;
  /** The ruleset's actions, as any house rules have left them. */
  readonly actions: Actions<G>;
  /** The ruleset's built-in driver, for a rule's `suggest` to ask. */
  readonly driver: NonNullable<G['driver']>;
  /** Returns the faces. No dice means no faces, and nobody is asked. */
  roll(roll: Roll<G>): readonly number[];
  /** As `roll`, but someone with real dice may call out one number, which is then returned in place of the faces. */
  rollOrCall(roll: QuickRoll<G>): Rolled;
  /** Returns one card of a deck. Someone with real cards answers by its name. */
  draw<Card extends string>(draw: Draw<G, Card>): Card;
  /** Returns the option taken. At least one must be open. */
  choose<O extends Option<G>>(choice: Choice<G, O>): O;
  /**
   * Someone's action for the round: lists the ruleset's actions and `improvise`, and plays the one that is taken.
   * Returns its id, or nothing if they improvise, have no open option, are out, or have nobody left to chase or flee.
   */
  act(turn: Turn<G>): string | undefined;
  /** What a turn's `suggest` would have to pick from if that turn came now, for a driver that looks ahead. */
  openActions(turn: Turn<G>): readonly ActionOption<G>[];
  /** As `act`, but with options of the rule's own. Returns the one taken, which the rule then plays. */
  turn<O extends Option<G>>(choice: Choice<G, O>): O | undefined;
  /** Runs one of the ruleset's procedures, with the input that a referee would give it. Returns its findings. */
  apply(procedure: string, input?: Stats): Values;
  /** Moves someone to another vehicle, as the `move-crew` edit does. */
  board(person: CrewMember<G>, vehicle: Vehicle<G>): void;
  /** Logs a skill roll, and spends the referee's one-off modifiers that went into it. */
  check(check: Check<G>): void;
  /** Logs a note. Changes to stats, gaps and statuses are logged without being told. */
  emit(note: Note<G>): void;
  /** The vehicle that a pursuer follows, whatever its status. */
  quarryOf(pursuer: Pursuer<G>): Quarry<G>;
  /** The running pursuers of a quarry. */
  pursuersOf(quarry: Quarry<G>): Pursuer<G>[];
  /** The running escorts of a quarry. */
  escortsOf(ward: Vehicle<G>): Vehicle<G>[];
  /** The running vehicles that this one chases or flees. An escort's are its ward's. A pursuer's is its quarry alone. */
  opponentsOf(vehicle: Vehicle<G>): Vehicle<G>[];
  /** Whether a vehicle is running and has somebody left to chase or flee. */
  isActive(vehicle: Vehicle<G>): boolean;
  /** Moves a vehicle in its own favour, or below 0 against it, in the gap's unit and within the game's limits. */
  gain(vehicle: Vehicle<G>, amount: number): void;
}

/** Replaces some of a table's functions, usually with ones that call the table below. Every turn reaches it as `turn`. */
export type TableLayer<G extends Game = Game> = (
  table: Table<G>,
  state: ChaseState<G>,
) => Partial<Omit<Table<G>, 'act' | 'rollOrCall' | 'rules' | 'actions' | 'driver'>>;
