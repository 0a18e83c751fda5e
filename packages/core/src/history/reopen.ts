import { callRuleset, isChaseError } from '../errors';
import { fillAndCheckState } from '../input/consistency';
import { parseEdit } from '../input/edit-schema';
import { readProcedureInput } from '../input/procedure-input';
import { refuseIfAny, SAVE } from '../input/validate';
import type { Cast } from '../model/cast';
import type { Message } from '../model/events';
import { sameJson } from '../model/json';
import { changedSince, stampOf } from '../model/lineage';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { migrateStanding, migrateState } from '../switching/migrate';
import { isUnderWay, type Present, questionAt, standingAt } from './present';
import { type Entry, isRefereeStep, type RoundRecord } from './record';
import { hasEndedRound, type Run, run } from './run';

// A record may come from a save, and from other rules than today's. It counts only if it still leads where it led.

function assertValid(ruleset: Ruleset, state: ChaseState, path: string): void {
  const problems = callRuleset(ruleset, () => fillAndCheckState(ruleset, state));
  refuseIfAny(
    SAVE,
    problems.map((problem) => ({ ...problem, path: `${path}.${problem.path}` })),
  );
}

/** A record's round as it opened, under today's rules and with no answers. `path` is what errors call the record. */
export function rewound(ruleset: Ruleset, record: RoundRecord, path: string): RoundRecord {
  const { state } = migrateState(ruleset, record.state, record.rules);
  assertValid(ruleset, state, `${path}.state`);
  return { rules: stampOf(ruleset), state, answers: [], eventsBefore: record.eventsBefore };
}

function checked(ruleset: Ruleset, entry: Entry): Entry {
  if (entry.type === 'edit') return { ...entry, edit: parseEdit(ruleset, entry.edit) };
  if (entry.type === 'apply') return { ...entry, input: readProcedureInput(ruleset, entry.procedure, entry.input) };
  return entry;
}

/** Runs a round through some stored answers and no further, unless today's rules do not take them all. */
export function tryRun(ruleset: Ruleset, opening: RoundRecord, answers: readonly Entry[], cast: Cast): Run | undefined {
  try {
    return run(ruleset, { ...opening, answers: answers.map((entry) => checked(ruleset, entry)) }, cast);
  } catch (error) {
    if (isChaseError(error)) return undefined;
    throw error;
  }
}

/** The referee's steps are in the names and units of their own version of the rules, and are never taken under another. */
export const mayReplay = (ruleset: Ruleset, { rules, answers }: RoundRecord): boolean =>
  changedSince(ruleset, rules).length === 0 || !answers.some(isRefereeStep);

/** A round that is open again. */
export interface Reopened {
  readonly open: Run;
  /** It has begun again from the present, so the stored record belongs to the past. */
  readonly hasRestarted: boolean;
  readonly notes: readonly Message[];
}

/** Opens a stored round at its prompt. If it no longer leads there, it begins again from how things stood there. */
export function reopen(ruleset: Ruleset, record: RoundRecord, stored: Present): Reopened {
  const opening = rewound(ruleset, record, 'round');
  const { state, cast, notes } = migrateStanding(ruleset, stored, stored.rules);
  const replayed = mayReplay(ruleset, record) ? tryRun(ruleset, opening, record.answers, cast) : undefined;
  const isAtPrompt = replayed && !hasEndedRound(replayed) && questionAt(replayed) === stored.question;
  if (isAtPrompt && sameJson(standingAt(replayed).state, state)) return { open: replayed, hasRestarted: false, notes };

  assertValid(ruleset, state, 'prompt.state');
  const open = run(ruleset, { ...opening, state, eventsBefore: stored.lastEvent }, cast);
  const restart = isUnderWay(stored) ? [{ key: 'restarted', values: { round: state.round } }] : [];
  return { open, hasRestarted: true, notes: [...restart, ...notes] };
}

/** A past round run from its `opening` to its end, if it still leads to the round that is `open`. */
export function replayUpTo(open: Run, past: RoundRecord, opening: RoundRecord): Run | undefined {
  const { ruleset, record: next, cast } = open;
  const replayed = mayReplay(ruleset, past) ? tryRun(ruleset, opening, past.answers, cast) : undefined;
  if (!replayed || !hasEndedRound(replayed) || !sameJson(replayed.state, next.state)) return undefined;
  return past.eventsBefore + replayed.events.length === next.eventsBefore ? replayed : undefined;
}
