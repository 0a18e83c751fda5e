import { procedureNamed, readProcedureInput } from '../input/procedure-input';
import { schemasOf } from '../input/ruleset-schemas';
import { LIMITS, overLimit } from '../limits';
import type { Values } from '../model/events';
import type { Game, Modifier, Stats } from '../model/game';
import { deepFreeze } from '../model/json';
import type { Check, Choice, Draw, Option, QuickRoll, Roll, Rolled } from '../model/requests';
import { type Ruleset, rulesOf } from '../model/ruleset';
import type { CrewMember, Vehicle } from '../model/state';
import type { Table } from '../model/table';
import { movePerson } from '../referee/roster-edits';
import { subjectsOf } from '../referee/subjects';
import { driverOf } from '../rules/crew';
import { clamp } from '../rules/ranking';
import { deriveGaps, placeAtGap, positionOf } from '../rules/track';
import { act, openActions, repertoireOf, turnWithOptions } from './actions';
import { assertDistinct, IMPROVISE, openAmong, optionsOf, WAIT } from './options';
import type { Decision, Taken } from './questions';
import { escortsOf, isActive, isContested, opponentsOf, pursuersOf, quarryOf } from './roster';
import type { Round } from './round';
import { SPARE_TURN } from './scenes/round-end';
import { turnInScene } from './scenes/turn';
import { seatsIn } from './turns';

const CARRY_ON: readonly Option[] = [{ id: 'carry-on' }];
const ONLY_WAIT: readonly Option[] = [WAIT];

const isRollable = ({ count, sides }: Roll): boolean =>
  count >= 0 &&
  count <= LIMITS.dice &&
  sides >= 1 &&
  sides <= LIMITS.sides &&
  Number.isInteger(count) &&
  Number.isInteger(sides);

function faultIn({ count, sides, key }: Roll): Error {
  if (count > LIMITS.dice) return overLimit('dice', `The roll "${key}" needs ${count} dice`);
  if (sides > LIMITS.sides) return overLimit('sides', `The roll "${key}" needs a d${sides}`);
  return new Error(`the roll "${key}" asks for ${count}d${sides}`);
}

function rollOrCall(round: Round, request: QuickRoll): Rolled {
  if (!isRollable(request)) throw faultIn(request);
  if (request.count === 0) return [];
  round.beforeQuestion();
  const rolled = round.players.roll(request, round.state) ?? round.unwind({ type: 'roll', roll: request });
  if (!request.tally) round.journal?.roll(request, rolled);
  return rolled;
}

function roll(round: Round, request: Roll): readonly number[] {
  const rolled = rollOrCall(round, request);
  if (typeof rolled === 'number') throw new Error(`the roll "${request.key}" takes a call, which needs rollOrCall`);
  return rolled;
}

function draw<Card extends string>(round: Round, { deck, ...request }: Draw<Game, Card>): Card {
  if (deck.length === 0) throw new Error(`the deck for "${request.key}" is empty`);
  const [face = 1] = roll(round, { ...request, count: 1, sides: deck.length, cards: deck });
  return deck.reduce((drawn, card, place) => (place === face - 1 ? card : drawn));
}

function decide(round: Round, decision: Decision): Taken {
  assertDistinct(decision);
  round.beforeQuestion();
  const taken = round.players.pick(decision, round.state) ?? round.unwind({ type: 'choice', ...decision });
  round.journal?.choice(decision, taken);
  return taken;
}

function choose<O extends Option>(round: Round, choice: Choice<Game, O>): O;
function choose(round: Round, choice: Choice): Option {
  const { vehicle, evenIfOut } = choice;
  deriveGaps(round.ruleset, round.state);
  const asked = choice.crew ?? driverOf(vehicle);
  const statusBefore = vehicle.status;
  round.referee.hearAtChoice();
  const options = optionsOf(choice);
  // The referee may have changed the driver, or taken everyone off.
  const person = choice.crew ?? vehicle.crew[0] ?? asked;
  const isStillThere = vehicle.status === 'running' || (evenIfOut === true && vehicle.status === statusBefore);
  const isUnattended = person.status === 'out' || !isStillThere;
  return decide(round, { choice, person, options, open: openAmong(options), isTurn: false, isUnattended });
}

/** Pauses after an improvised action, so that the referee can resolve it before anyone else acts. */
function waitForReferee(round: Round, vehicle: Vehicle, person: CrewMember): void {
  const choice = { vehicle, crew: person, key: 'improvise', options: CARRY_ON, forReferee: true };
  round.referee.hearAtChoice();
  decide(round, { choice, person, options: CARRY_ON, open: CARRY_ON, isTurn: false, isUnattended: false });
}

function canAct({ state, turns }: Round, { vehicle, crew, key }: Choice): boolean {
  if (!isActive(state, vehicle) && !(key === SPARE_TURN && isContested(state, vehicle))) return false;
  if (crew && (crew.status === 'out' || !vehicle.crew.includes(crew))) return false;
  return !turns.isSpent(crew ?? driverOf(vehicle));
}

function turn<O extends Option>(round: Round, choice: Choice<Game, O>): O | undefined {
  deriveGaps(round.ruleset, round.state);
  if (!canAct(round, choice) || !round.referee.hearAtChoice(() => canAct(round, choice))) return undefined;
  const { vehicle, crew = driverOf(vehicle) } = choice;
  const options = optionsOf(choice);
  const open = openAmong(options);
  const taken = decide(round, {
    choice,
    person: crew,
    options,
    open: open.length > 0 ? open : ONLY_WAIT,
    isTurn: true,
    isUnattended: false,
  });
  round.turns.noteTurn(crew);
  const own = open.find((option) => option === taken);
  if (own || taken.id !== IMPROVISE.id) return own;
  const attempt = { key: 'improvised', vehicle, crew, values: { text: taken.tried }, public: true };
  if (taken.tried) round.journal?.note('note', attempt);
  waitForReferee(round, vehicle, crew);
  return undefined;
}

function check(round: Round, made: Check): void {
  round.journal?.check(made);
  const { vehicle, tally } = made;
  if (vehicle.modifiers.length === 0) return;
  // Players would notice one of their own modifiers going in a check that they are not to know of.
  const isSpent = ({ label, until, secret }: Modifier): boolean =>
    until === 'next-check' && (secret || !round.referee.isInSecret) && tally.terms.some((term) => term.label === label);
  vehicle.modifiers = deepFreeze(vehicle.modifiers.filter((modifier) => !isSpent(modifier)));
}

/** The places that a vehicle may stand at. A quarry leaves room behind it for a pursuer at the least gap. */
function withinTrack(ruleset: Ruleset, stat: string, { side }: Vehicle, wanted: number): number {
  const { minimum = Number.NEGATIVE_INFINITY, maximum = Number.POSITIVE_INFINITY } =
    schemasOf(ruleset).vehicle.properties?.[stat] ?? {};
  const room = side === 'quarry' ? Math.max(0, ruleset.gap.min) : 0;
  return clamp(ruleset.gap.fractional ? wanted : Math.round(wanted), minimum + room, maximum);
}

function gain({ ruleset, state }: Round, vehicle: Vehicle, amount: number): void {
  if (!isActive(state, vehicle) || vehicle.escorts !== undefined) return;
  if (ruleset.track) {
    const { stat } = ruleset.track;
    vehicle.stats[stat] = withinTrack(ruleset, stat, vehicle, positionOf(ruleset, vehicle) + amount);
    deriveGaps(ruleset, state);
  } else if (vehicle.side === 'pursuer') placeAtGap(ruleset, vehicle, vehicle.gap - amount, state);
  else for (const pursuer of pursuersOf(state, vehicle)) placeAtGap(ruleset, pursuer, pursuer.gap + amount, state);
}

function board(round: Round, person: CrewMember, vehicle: Vehicle): void {
  const { ruleset, state, journal, turns } = round;
  if (vehicle.crew.includes(person)) return;
  const seats = seatsIn(state);
  const { state: moved, note } = movePerson(ruleset, state, person.id, vehicle.id);
  journal?.note('note', { ...note, key: 'boards' });
  round.adopt(moved);
  journal?.reportEdit();
  turns.noteReseating(seats, state);
}

function apply({ ruleset, state }: Round, table: Table, name: string, given: Stats = {}): Values {
  const input = readProcedureInput(ruleset, name, given);
  return procedureNamed(ruleset, name).run(input, { state, table, ...subjectsOf(ruleset, state, name, input) }) ?? {};
}

/** What rules ask their questions of: the engine's own table, under the ruleset's layers, the scene and the actions. */
export function createTable(round: Round): Table {
  const { ruleset } = round;
  const own: Table = {
    rules: rulesOf(ruleset),
    actions: ruleset.actions ?? {},
    driver: ruleset.driver ?? {},
    roll: (request) => roll(round, request),
    rollOrCall: (request) => rollOrCall(round, request),
    draw: (request) => draw(round, request),
    choose: (choice) => choose(round, choice),
    act: (turn) => act(seat, turn),
    openActions: (turn) => openActions(seat, turn),
    turn: (choice) => turn(round, choice),
    apply: (name, input) => apply(round, table, name, input),
    board: (person, vehicle) => board(round, person, vehicle),
    check: (made) => check(round, made),
    emit: (note) => round.journal?.note('note', note),
    gain: (vehicle, amount) => gain(round, vehicle, amount),
    quarryOf: (pursuer) => quarryOf(round.state, pursuer),
    pursuersOf: (quarry) => pursuersOf(round.state, quarry),
    escortsOf: (ward) => escortsOf(round.state, ward),
    opponentsOf: (vehicle) => opponentsOf(round.state, vehicle),
    isActive: (vehicle) => isActive(round.state, vehicle),
  };
  let table = own;
  for (const layer of ruleset.layers?.toReversed() ?? []) table = { ...table, ...layer(table, round.state) };
  // A layer that looks at the dice needs their faces.
  if (table.roll !== own.roll) table.rollOrCall = ({ call: _, together: __, ...dice }) => table.roll(dice);
  const { turn: plainTurn } = table;
  const ask: Table['turn'] = (choice) =>
    round.hasScene ? turnInScene(round, table, plainTurn, choice) : plainTurn(choice);
  const seat = { repertoire: repertoireOf(ruleset), round, table, ask };
  table.turn = seat.repertoire.house.length > 0 ? (choice) => turnWithOptions(seat, choice) : ask;
  return table;
}
