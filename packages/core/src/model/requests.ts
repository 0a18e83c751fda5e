import type { Message, Term, Values } from './events';
import type { Game } from './game';
import type { CrewMember, Vehicle } from './state';

/** The terms of a check and their sum. Make one with `tally`, which adds the referee's modifiers. */
export interface Tally {
  readonly terms: readonly Term[];
  readonly total: number;
}

/** Whom a roll or an event concerns. */
export interface Subject<G extends Game = Game> {
  readonly vehicle?: Vehicle<G> | undefined;
  readonly crew?: CrewMember<G> | undefined;
}

/** Who may know of a roll or a card. With neither field, that is the side that it concerns. */
export interface Visibility {
  /** Everyone sees it, as with a card that is dealt face up. */
  readonly public?: boolean | undefined;
  /** It holds a figure of the other side's, such as their weapon's dice, so its own side is not told it either. */
  readonly hidden?: boolean | undefined;
}

/**
 * What those are told who may not know the `values` of a message. `true` tells them all of it. A message tells them
 * that instead, and gets the same names. `false` tells them nothing, which is the default if there are any values.
 */
export type PublicWording = boolean | Message | undefined;

/** A die that lies on the table while someone is asked what to do about it. */
export interface ThrownDie {
  readonly face: number;
  /** It stays as it is if the others are rolled again. */
  readonly kept: boolean;
}

/** Dice that a rule needs. Its message is `roll.KEY`. */
export interface Roll<G extends Game = Game> extends Subject<G>, Visibility {
  readonly key: string;
  readonly count: number;
  readonly sides: number;
  /** The check that these dice are for. They are then the driver's unless `crew` is given, and `check` logs them. */
  readonly tally?: Tally | undefined;
  /** Keeps the faces out of a log meant for people, because the rule tells them in its own words. */
  readonly quiet?: boolean | undefined;
  /** Set by `draw`: the card that each face stands for. */
  readonly cards?: readonly string[] | undefined;
  /** What else someone with real dice needs to know, such as the dice that they keep. */
  readonly note?: Message | undefined;
  /** The dice of an earlier roll that these are rolled in place of, or beside, for a display to draw. */
  readonly thrown?: readonly ThrownDie[] | undefined;
  /** It goes on from the roll before, as dice that explode do. Whoever left that to the chase's dice leaves this too. */
  readonly continues?: boolean | undefined;
  /** The dice were thrown for a result that was called out, and are only to be read now. Its message is the question. */
  readonly isOnTable?: boolean | undefined;
  /** No face can change the result. Nobody is asked for real dice, and the rule then gets no faces. */
  readonly needless?: boolean | undefined;
  /** It is the referee's roll, such as for what lies ahead, though it is about this vehicle. */
  readonly forReferee?: boolean | undefined;
}

/** What the one number that a player calls out can be: the sum, the successes, or how many dice show a 1. */
export type CallKind = 'total' | 'successes' | 'ones';

/** Dice that someone may answer in a quicker way than face by face. */
export interface QuickRoll<G extends Game = Game> extends Roll<G> {
  /** The one number that is all the rule needs. */
  readonly call?: CallKind | undefined;
  /** The number that a die must reach to be a success, unless that is always the same. */
  readonly target?: number | undefined;
  /** That number rests on a figure of the other side's, so only the referee can count the successes. */
  readonly hiddenTarget?: boolean | undefined;
  /** The most successes that there can be, if that is fewer than the dice. */
  readonly most?: number | undefined;
  /** From this face up, a die is rolled again and added. A call takes in those dice too. */
  readonly explodesFrom?: number | undefined;
  /** The whole throw, if the rule's next roll is part of it. A person is asked for that, and gives these dice first. */
  readonly together?: { readonly key: string; readonly count: number } | undefined;
}

/** The faces of some dice, or the number that was called out for them. */
export type Rolled = readonly number[] | number;

/** A card that a rule needs. Its message is `roll.KEY`. */
export interface Draw<G extends Game = Game, Card extends string = string> extends Subject<G>, Visibility {
  readonly key: string;
  /** The names of the cards that are left. The rule keeps track of those. */
  readonly deck: readonly Card[];
}

/** A skill roll that has been resolved. Its message is `roll.KEY`. */
export interface Check<G extends Game = Game> {
  readonly vehicle: Vehicle<G>;
  /** The driver, unless given. */
  readonly crew?: CrewMember<G> | undefined;
  readonly key: string;
  readonly tally: Tally;
  /** `undefined` if a player called out the result. */
  readonly faces: readonly number[] | undefined;
  readonly success: boolean;
  readonly successes?: number | undefined;
  /** The faces that count, if not all do. */
  readonly kept?: readonly number[] | undefined;
  /** In a game that adds its terms to the dice, what they come to together. */
  readonly value?: number | undefined;
  /** The number to reach, where that is not the tally's total. */
  readonly target?: number | undefined;
  /** A finer word for the result than success or failure. Its message is `result.KEY`. */
  readonly result?: string | undefined;
}

/** Something that a rule tells. Its message also gets the names of `{vehicle}`, `{crew}` and `{target}`. */
export interface Note<G extends Game = Game> extends Subject<G> {
  readonly key: string;
  /** If it is on the other side, the note counts as `hidden`. */
  readonly target?: Vehicle<G> | undefined;
  readonly values?: Values | undefined;
  readonly public?: PublicWording;
  /**
   * It holds a figure of the other side's, such as their weapon's damage. Its own side is told the `public` wording too,
   * or the message that is given here.
   */
  readonly hidden?: boolean | Message | undefined;
}

/**
 * One thing that a chooser might do. Hosts know it as `ID:TARGET:PERSON:DETAIL`, without the parts that it lacks.
 * Its message is `option.ID`, which also gets `{target}`, `{person}` and `{detail}`.
 */
export interface Option<G extends Game = Game> {
  readonly id: string;
  /** Its text, in place of a message. */
  readonly name?: string | undefined;
  readonly target?: Vehicle<G> | undefined;
  readonly person?: CrewMember<G> | undefined;
  readonly detail?: string | number | undefined;
  readonly values?: (() => Values) | undefined;
  /** What the other side is told when it is taken, if it has `values` or a `detail`. */
  readonly public?: PublicWording;
  /** The exact chance that its roll succeeds. Called only when someone wants to know. */
  readonly chance?: (() => number) | undefined;
  /** Whether that chance rests on the other side's figures. Say so where the stats that `chance` reads do not show it. */
  readonly hidden?: boolean | undefined;
  /** Why it cannot be taken: a key whose message is `blocked.KEY`, or a message with values. */
  readonly blocked?: string | Message | undefined;
  /** Keeps it out of a log meant for people when it is taken, because nothing comes of it. */
  readonly quiet?: boolean | undefined;
}

/** Picks one of the open options. It is typed as a method, so that code that knows no ruleset can hold any ruleset's. */
export type Suggest<O> = { pick(open: readonly O[]): O | undefined }['pick'];

/** A decision that a rule needs. Its message is `choice.KEY`, which also gets `{vehicle}` and `{crew}`. */
export interface Choice<G extends Game = Game, O extends Option<G> = Option<G>> {
  readonly vehicle: Vehicle<G>;
  /** The driver, unless given. */
  readonly crew?: CrewMember<G> | undefined;
  readonly key: string;
  /** Pass a function if they depend on the state, so that they are worked out again after a referee's edit. */
  readonly options: readonly O[] | (() => readonly O[]);
  readonly values?: (() => Values) | undefined;
  /** The dice that the choice is about, for a display to draw. */
  readonly thrown?: (() => readonly ThrownDie[] | undefined) | undefined;
  /**
   * Asks even if the vehicle was already out of the chase, as for those aboard a wreck. Otherwise nobody is asked, nor
   * ever a person who is out, and the first open option is taken. So list first the one that costs nothing.
   */
  readonly evenIfOut?: boolean | undefined;
  /** It is the referee who decides, though it is about this person. Players are told only to wait. */
  readonly forReferee?: boolean | undefined;
  /** The built-in driver: picks from the open options, without side effects. Without a pick, the first is taken. */
  readonly suggest?: Suggest<O> | undefined;
}
