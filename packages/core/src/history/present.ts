import { callRuleset } from '../errors';
import { settle } from '../input/build';
import { fillAndCheckState } from '../input/consistency';
import { castAfter, type Standing } from '../model/cast';
import { copyState } from '../model/copy-state';
import type { Edit } from '../model/edits';
import type { RulesetStamp } from '../model/lineage';
import { once } from '../model/once';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { applyWaiting } from '../referee/later';
import { deriveGaps } from '../rules/track';
import { describeQuestion, questionOf } from './record';
import { type Run, run } from './run';

/**
 * Where a round has stopped, and how things stand there. What the table has seen happen has happened, so a round that
 * cannot be played on, under other rules or changed ones, begins again from here.
 */
export interface Present extends Standing {
  readonly rules: RulesetStamp;
  /** What the prompt asks, in the words of `describeQuestion`. It is unset after the end. */
  readonly question?: string | undefined;
  /** The number of the last event. */
  readonly lastEvent: number;
}

/** A state that a rule has left half-way through a change, with the statuses that follow, if that makes it sound. */
export function madeSound(ruleset: Ruleset, halfWay: ChaseState): ChaseState | undefined {
  const state = copyState(halfWay);
  const isSound = (): boolean => fillAndCheckState(ruleset, state).length === 0;
  deriveGaps(ruleset, state);
  if (isSound()) return state;
  for (const vehicle of state.vehicles) settle(ruleset, vehicle);
  return isSound() ? state : undefined;
}

export const withWaitingEdits = (ruleset: Ruleset, standing: Standing, waiting: readonly Edit[]): Standing =>
  applyWaiting(ruleset, standing.state, waiting).reduce(
    (before, { state }) => ({ state, cast: castAfter(before.cast, before.state, state) }),
    standing,
  );

/** The state at a run's prompt. If a rule that waits for dice has left none that is sound, it is the last that was. */
function soundStateOf(open: Run): ChaseState {
  const { ruleset, record, cast } = open;
  let last = open;
  while (last.pause?.type === 'roll') {
    const state = madeSound(ruleset, last.state);
    if (state) return state;
    last = run(ruleset, { ...record, answers: last.record.answers.slice(0, -1) }, cast);
  }
  return last.state;
}

/** How things stand at a run's prompt, with the edits that wait for the round's end made. */
export const standingAt = once(
  (open: Run): Standing =>
    callRuleset(open.ruleset, () =>
      withWaitingEdits(open.ruleset, { state: soundStateOf(open), cast: open.cast }, open.waiting),
    ),
);

export const questionAt = ({ pause }: Run): string | undefined => pause && describeQuestion(questionOf(pause));

/** Whether the round is under way there, or a procedure is, and would be cut short by beginning again. */
export const isUnderWay = ({ question }: Present): boolean => question !== undefined && question !== 'round';
