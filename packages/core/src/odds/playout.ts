import type { Chase } from '../chase/chase';
import { LiveChase } from '../chase/live-chase';
import { SeededDice } from '../dice/seeded';
import { ChaseError } from '../errors';
import { quote } from '../hints';
import type { RoundRecord } from '../history/record';
import { Replay } from '../history/replay';
import { Timeline } from '../history/timeline';
import { isSave } from '../input/identify';
import { LIMITS, overLimit } from '../limits';
import { copyState } from '../model/copy-state';
import type { Game } from '../model/game';
import { isRecord } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { ChaseState } from '../model/state';
import { openingOf } from '../referee/scenario';
import { RoundLoop } from '../round/round-loop';
import type { Save } from '../save/format';
import { readSave } from '../save/read';
import { type Driver, SimulatedPlayers } from './simulated-players';

/** Where simulated runs start: a scenario, a chase in progress, or its save. */
export type Origin<G extends Game = Game> = Scenario<G> | Chase<G> | Save;

const isChase = (origin: Origin): origin is Chase => isRecord(origin) && typeof origin.save === 'function';

export function readOrigin(
  ruleset: Ruleset,
  origin: Origin,
): { record: RoundRecord; seed?: number | string | undefined } {
  if (origin instanceof LiveChase && origin.ruleset === ruleset) return { record: origin.openRound };
  // A chase from another copy of core, or under other rules, is read as its save would be.
  if (isChase(origin) || isSave(origin)) {
    const { round, prompt } = readSave(ruleset, isChase(origin) ? origin.save({ history: false }) : origin);
    return { record: new Timeline(ruleset, round, [], [], prompt.question).open.record };
  }
  const { scenario, state } = openingOf(ruleset, origin);
  return { record: { state, answers: [], eventsBefore: 0 }, seed: scenario.seed };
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

/** Gives a function that plays one numbered run from a record to its end. A run's dice are the seed's stream of its number. */
export function playoutsFrom(
  ruleset: Ruleset,
  record: RoundRecord,
  seed: number | string,
  driver?: Driver,
): (run: number) => ChaseState {
  const dice = new SeededDice(seed);
  const players = new SimulatedPlayers(ruleset, dice, driver);
  const loop = new RoundLoop(ruleset, record.state, players);
  return (run) => {
    dice.seek(run, 0);
    loop.reset(copyState(record.state), record.answers.length > 0 ? new Replay(ruleset.id, record, players) : players);
    do {
      loop.playRound();
      loop.players = players;
    } while (loop.state.outcome === null);
    return loop.state;
  };
}
