import type { Game } from '../model/game';
import { lineageOf } from '../model/lineage';
import { once } from '../model/once';
import type { Choice, Option } from '../model/requests';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState, Vehicle } from '../model/state';
import type { Action, ActionOption, Move, Table, Target, Turn } from '../model/table';
import { driverOf } from '../rules/crew';
import { assertAmong, isOpen, isSameOption, optionsOf } from './options';
import { escortsOf } from './roster';

// Lists a ruleset's actions as the options of a turn, and plays the one that is taken.

/** An action's fields, all in one order, which makes them several times faster to read at every turn. */
type Listing = { readonly id: string; readonly action: Action } & {
  readonly [Field in
    | 'by'
    | 'turn'
    | 'quiet'
    | 'public'
    | 'offered'
    | 'targets'
    | 'blocked'
    | 'values'
    | 'suggest']: Action[Field];
};

function listingOf(id: string, action: Action): Listing {
  const { by = 'driver', turn, quiet, offered, targets, blocked, values, suggest } = action;
  return { id, action, by, turn, quiet, public: action.public, offered, targets, blocked, values, suggest };
}

/** A ruleset's actions, ready to be listed. */
export interface Repertoire {
  readonly all: readonly Listing[];
  /** Those that an extension has added or replaced. */
  readonly house: readonly Listing[];
  /** Those of the game without house rules, which are all that its built-in driver knows. */
  readonly originals: readonly Listing[];
  /** Whether the turn's own driver knows them all, and is the only one to pick. */
  readonly isPlain: boolean;
}

export const repertoireOf = once((ruleset: Ruleset): Repertoire => {
  const listingsOf = ({ actions = {} }: Ruleset): Listing[] =>
    Object.entries(actions).map(([id, action]) => listingOf(id, action));
  const all = listingsOf(ruleset);
  const originals = listingsOf(lineageOf(ruleset)[0] ?? ruleset);
  const house = all.filter(({ id, action }) => !originals.some((usual) => usual.id === id && usual.action === action));
  return {
    all,
    house,
    originals,
    isPlain: house.length === 0 && !ruleset.layers && !all.some(({ suggest }) => suggest),
  };
});

/** Where a turn is taken: the table that the rules see, and how a choice is put to whoever answers. */
export interface Seat {
  readonly repertoire: Repertoire;
  readonly round: { readonly state: ChaseState; readonly hasScene: boolean };
  readonly table: Table;
  readonly ask: Table['turn'];
}

/** A move that is aimed at nothing yet. */
function moveIn(
  { round: { state }, table }: Seat,
  { vehicle, crew = driverOf(vehicle), about }: Omit<Turn, 'suggest'>,
): Move {
  const opponents = table.opponentsOf(vehicle);
  return { vehicle, crew, state, table, opponents, about, target: vehicle, person: undefined, detail: undefined };
}

function aimedAt(move: Move, target: Vehicle, person: Move['person'], detail: Move['detail']): Move {
  const { vehicle, crew, state, table, opponents, about } = move;
  return { vehicle, crew, state, table, opponents, about, target, person, detail };
}

/** A class, so that `chance` can be a getter, which costs nothing until somebody reads it. */
class ListedAction implements ActionOption {
  readonly id: string;
  readonly action: Action;
  readonly person: Option['person'];
  readonly detail: Option['detail'];
  readonly blocked: Option['blocked'];
  readonly values: Option['values'];
  readonly quiet: Option['quiet'];
  readonly public: Option['public'];

  constructor(
    { id, action, blocked, values, quiet, public: publicWording }: Listing,
    readonly move: Move,
    readonly target: Vehicle | undefined,
  ) {
    this.id = id;
    this.action = action;
    this.person = move.person;
    this.detail = move.detail;
    this.blocked = blocked?.(move);
    this.values = values && (() => values(move));
    this.quiet = quiet;
    this.public = publicWording;
  }

  get name(): Option['name'] {
    return this.action.name;
  }

  get chance(): Option['chance'] {
    const chance = this.blocked === undefined ? this.action.chance?.(this.move) : undefined;
    return chance === undefined ? undefined : () => chance;
  }
}

function optionAimedAt(listing: Listing, move: Move, aim: Vehicle | Target): ActionOption {
  if ('id' in aim) return new ListedAction(listing, aimedAt(move, aim, undefined, undefined), aim);
  return new ListedAction(listing, aimedAt(move, aim.target ?? move.vehicle, aim.person, aim.detail), aim.target);
}

function listActions(listings: readonly Listing[], move: Move, turnKey: string): ActionOption[] {
  const otherSeat = move.crew === move.vehicle.crew[0] ? 'passenger' : 'driver';
  const options: ActionOption[] = [];
  for (const listing of listings) {
    const { by, turn = turnKey, offered, targets } = listing;
    if (by === otherSeat || turn !== turnKey || (offered && !offered(move))) continue;
    if (targets) for (const aim of targets(move)) options.push(optionAimedAt(listing, move, aim));
    else options.push(new ListedAction(listing, move, undefined));
  }
  return options;
}

/** All of a turn's options. A pursuer can aim at its quarry's escorts as it could at the quarry. */
function listWithEscorts(seat: Seat, listings: readonly Listing[], turn: Omit<Turn, 'suggest'>): ActionOption[] {
  const move = moveIn(seat, turn);
  const options = listActions(listings, move, turn.key);
  if (!seat.round.hasScene || move.vehicle.side === 'quarry') return options;
  const aimed = listings.filter(({ targets }) => targets);
  const atEscorts = move.opponents
    .flatMap((quarry) => escortsOf(seat.round.state, quarry))
    .flatMap((escort) =>
      listActions(aimed, { ...move, opponents: [escort] }, turn.key).filter(({ target }) => target === escort),
    );
  return [...options, ...atEscorts.filter((option) => !options.some((listed) => isSameOption(listed, option)))];
}

/** A layer may have put options of its own among them. */
export const standsForAction = (option: Option): option is ActionOption => 'move' in option && 'action' in option;

/**
 * The built-in driver's pick. An action with a `suggest` speaks for itself. The rest are for the turn's own driver,
 * which is shown each as the `original` that it knows, and none that has no original.
 */
function pickAmong<Open extends Option, Known extends Option>(
  open: readonly Open[],
  turn: Pick<Choice<Game, Known>, 'suggest'>,
  original: (option: Open) => Known | undefined,
): Open | undefined {
  const known: Known[] = [];
  for (const option of open) {
    if (standsForAction(option) && option.action.suggest) {
      if (option.action.suggest(option.move)) return option;
      continue;
    }
    const usual = original(option);
    if (usual) known.push(usual);
  }
  const pick = (known.length > 1 ? turn.suggest?.(known) : undefined) ?? known[0];
  if (pick) assertAmong(known, pick);
  return pick && open.find((option) => isSameOption(option, pick));
}

const openMatch = <O extends Option>(options: readonly O[], like: Option): O | undefined =>
  options.find((option) => isOpen(option) && isSameOption(option, like));

/** An option as it would be without house rules, if it would be open then. */
function originalOf(seat: Seat, turn: Turn, option: Option): ActionOption | undefined {
  if (!standsForAction(option)) return undefined;
  const original = seat.repertoire.originals.find(({ id }) => id === option.id);
  if (original?.action === option.action) return option;
  return original && openMatch(listActions([original], moveIn(seat, turn), turn.key), option);
}

export function openActions(seat: Seat, turn: Turn): readonly ActionOption[] {
  const open = listActions(seat.repertoire.all, moveIn(seat, turn), turn.key).filter(isOpen);
  if (seat.repertoire.isPlain) return open;
  return open.flatMap((option) => (option.action.suggest ? [] : (originalOf(seat, turn, option) ?? [])));
}

function driverFor(seat: Seat, turn: Turn): Turn['suggest'] {
  const { all, isPlain } = seat.repertoire;
  if (isPlain || (!turn.suggest && !all.some(({ suggest }) => suggest))) return turn.suggest;
  return (open) => pickAmong(open, turn, (option) => originalOf(seat, turn, option));
}

/** A turn in which the ruleset's actions are the options. */
export function act(seat: Seat, turn: Turn): string | undefined {
  const { vehicle, crew, key, values } = turn;
  const options = (): ActionOption[] => listWithEscorts(seat, seat.repertoire.all, turn);
  const taken = seat.ask({ vehicle, crew, key, values, options, suggest: driverFor(seat, turn) });
  if (taken && standsForAction(taken)) taken.action.play(taken.move, seat.table);
  return taken?.id;
}

/** A turn with a rule's own options. The actions of house rules join them, and replace any with the same id. */
export function turnWithOptions<O extends Option>(seat: Seat, choice: Choice<Game, O>): O | undefined {
  const { house } = seat.repertoire;
  let usual: readonly O[] = [];
  const taken = seat.ask<Option>({
    ...choice,
    options() {
      usual = optionsOf(choice);
      const kept = usual.filter((option) => !house.some(({ id }) => id === option.id));
      return [...kept, ...listWithEscorts(seat, house, choice)];
    },
    suggest: (open) => pickAmong(open, choice, (option) => openMatch(usual, option)),
  });
  if (taken && standsForAction(taken)) taken.action.play(taken.move, seat.table);
  return usual.find((option) => option === taken);
}
