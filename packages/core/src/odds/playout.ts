import type { Chase } from '../chase/chase';
import { liveChaseOf } from '../chase/start';
import { SeededDice } from '../dice/seeded';
import { ChaseError } from '../errors';
import { quote } from '../hints';
import type { RoundRecord } from '../history/record';
import { Replay } from '../history/replay';
import { Timeline } from '../history/timeline';
import { compile } from '../input/compile';
import { assertSound } from '../input/consistency';
import { isSave } from '../input/identify';
import { schemasOf } from '../input/ruleset-schemas';
import { LIMITS, overLimit } from '../limits';
import { copyState } from '../model/copy-state';
import type { Game } from '../model/game';
import { isRecord } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { ChaseState, Vehicle } from '../model/state';
import { openingOf } from '../referee/scenario';
import { RoundLoop } from '../round/round-loop';
import type { Save } from '../save/format';
import { readSave } from '../save/read';
import { Wording } from '../text/wording';
import { type Driver, SimulatedPlayers } from './simulated-players';

/** Where simulated runs start: a scenario, a chase in progress, or its save. */
export type Origin<G extends Game = Game> = Scenario<G> | Chase<G> | Save;

const isChase = (origin: Origin): origin is Chase => isRecord(origin) && typeof origin.save === 'function';

/** Where runs start, which is not to be changed, with the seed if that is a scenario. */
export function readOrigin(
  ruleset: Ruleset,
  origin: Origin,
): { timeline: Timeline; seed?: number | string | undefined } {
  if (isChase(origin) && origin.ruleset === ruleset) return { timeline: liveChaseOf(origin).timeline };
  const wording = new Wording(ruleset);
  // A chase under other rules is read as its save would be.
  if (isChase(origin) || isSave(origin)) {
    const { history } = readSave(ruleset, isChase(origin) ? origin.save({ history: false }) : origin);
    return { timeline: Timeline.resume(wording, history) };
  }
  const { scenario, state } = openingOf(ruleset, origin);
  return { timeline: Timeline.from(wording, state), seed: scenario.seed };
}

export function assertRunNumber(name: string, value: number, least: number): void {
  if (!Number.isInteger(value) || value < least) {
    throw new ChaseError(
      'invalid-input',
      `${name} is ${quote(value)}, but must be a whole number of at least ${least}.`,
    );
  }
  if (value > LIMITS.runs) throw overLimit('runs', `${name} is ${value}`);
}

/**
 * Odds from a rule that breaks the state would be wrong, but checking all of it takes longer than a round. So one run in
 * this many is checked after every round, and the stats that every run ends with are.
 */
const CHECKED_IN_FULL = 64;

/** Gives a function that plays one numbered run from a record to its end. A run's dice are the seed's stream of its number. */
export function playoutsFrom(
  ruleset: Ruleset,
  record: RoundRecord,
  seed: number | string,
  driver?: Driver,
): (run: number) => ChaseState {
  const dice = new SeededDice(seed);
  const players = new SimulatedPlayers(ruleset, dice, driver);
  const [fitsVehicle, fitsCrew] = [compile(schemasOf(ruleset).vehicle), compile(schemasOf(ruleset).crew)];
  const hasValidStats = ({ stats, crew }: Vehicle): boolean =>
    fitsVehicle(stats) && crew.every((person) => fitsCrew(person.stats));
  const loop = new RoundLoop(ruleset, record.state, players);
  return (run) => {
    dice.seek(run, 0);
    const state = copyState(record.state);
    if (record.answers.length > 0) new RoundLoop(ruleset, state, new Replay(ruleset.id, record, players)).playRound();
    loop.restart(state);
    while (state.outcome === null) {
      loop.playRound();
      if (run % CHECKED_IN_FULL === 0) assertSound(ruleset, state);
    }
    if (!state.vehicles.every(hasValidStats)) assertSound(ruleset, state);
    return state;
  };
}
