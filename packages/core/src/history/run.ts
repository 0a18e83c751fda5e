import { callRuleset, isChaseError, rulesetFault } from '../errors';
import { schemasOf } from '../input/ruleset-schemas';
import { fillAndCheck } from '../input/validate';
import { copyState } from '../model/copy-state';
import type { ChaseEvent } from '../model/events';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { Journal } from '../round/journal';
import { NOBODY, type Pause, type Players } from '../round/questions';
import { assertSound } from '../round/referee';
import { RoundLoop } from '../round/round-loop';
import { EVENTS } from '../save/schema';
import type { Entry, RoundRecord } from './record';
import { Replay } from './replay';

/** One logged run of a round from its opening state: through the answers so far, and on to a pause or the end. */
export interface Run {
  /** With the answers that the run got too. */
  readonly record: RoundRecord;
  readonly state: ChaseState;
  /** Unset once the round is over. */
  readonly pause: Pause | undefined;
  /** Those that the log did not have yet. */
  readonly events: readonly ChaseEvent[];
  /** The state with the edits that wait for the round's end. */
  stateToCome(): ChaseState;
}

/** Where a run's events start: those of earlier answers are in the log already. */
interface LogFrom {
  readonly answer: number;
  readonly eventsBefore: number;
}

/** Throws, in the ruleset's name, unless a save could hold all that the run leaves. */
export function run(ruleset: Ruleset, record: RoundRecord, players: Players = NOBODY, logFrom?: LogFrom): Run {
  const { answer, eventsBefore } = logFrom ?? { answer: 0, eventsBefore: record.eventsBefore };
  const state = copyState(record.state);
  const journal = new Journal(schemasOf(ruleset), state, eventsBefore);
  const replay = new Replay(ruleset.id, record, players, (answered) => answered === answer && journal.startWriting());
  const loop = new RoundLoop(ruleset, state, replay, journal);
  loop.playRound();
  replay.assertUsedUp();
  const { pause } = loop;
  // A rule that is waiting for dice may be half-way through a change.
  if (replay.answers.length > 0 && pause?.type !== 'roll') callRuleset(ruleset, () => assertSound(ruleset, state));
  const [problem] = fillAndCheck(EVENTS, journal.events, 'events');
  if (problem) throw rulesetFault(ruleset, `it logged something in which ${problem.path} ${problem.message}.`);
  const stateToCome = (): ChaseState => callRuleset(ruleset, () => loop.referee.stateToCome());
  return { record: { ...record, answers: replay.answers }, state, pause, events: journal.events, stateToCome };
}

/** Runs a record to its end and no further, unless today's rules no longer get there. */
export function replayIfPossible(ruleset: Ruleset, record: RoundRecord): Run | undefined {
  try {
    return run(ruleset, record);
  } catch (error) {
    if (isChaseError(error)) return undefined;
    throw error;
  }
}

/**
 * Goes back to a round's first prompt, but keeps the referee's word: the steps from before it began, and then the
 * edits from within it. `dropped` counts those of these that no longer fit.
 */
export function restart(ruleset: Ruleset, record: RoundRecord): { run: Run; dropped: number } {
  const begun = record.answers.findIndex(({ type }) => type === 'round');
  const before = begun < 0 ? record.answers : record.answers.slice(0, begun);
  const within = record.answers
    .slice(before.length)
    .filter((entry) => entry.type === 'edit' && entry.edit.type !== 'call');
  const atStart = (answers: readonly Entry[]): Run | undefined => {
    const tried = replayIfPossible(ruleset, { ...record, answers });
    return tried && (tried.pause?.type === 'round' || record.state.outcome) && !tried.pause?.procedure
      ? tried
      : undefined;
  };
  const whole = atStart([...before, ...within]);
  if (whole) return { run: whole, dropped: 0 };
  // A step is an edit, or a procedure with the answers that it got.
  const steps: Entry[][] = [];
  for (const entry of [...before, ...within]) {
    if (entry.type === 'edit' || entry.type === 'apply') steps.push([entry]);
    else steps.at(-1)?.push(entry);
  }
  let kept = run(ruleset, { ...record, answers: [] });
  let dropped = 0;
  for (const step of steps) {
    const tried = atStart([...kept.record.answers, ...step]);
    if (tried) kept = tried;
    else dropped++;
  }
  return { run: kept, dropped };
}
