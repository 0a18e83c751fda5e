import { isChaseError } from '../errors';
import { madeSound, type Present, questionAt, standingAt, withWaitingEdits } from '../history/present';
import type { Entry, RoundRecord } from '../history/record';
import { mayReplay, rewound, tryRun } from '../history/reopen';
import { hasEndedRound, type Run, run } from '../history/run';
import { parseEdit } from '../input/edit-schema';
import { type Cast, castAfter } from '../model/cast';
import type { Edit } from '../model/edits';
import { sameJson } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { waitsForRoundEnd } from '../referee/edit';
import { migrateStanding, migrateState } from '../switching/migrate';

// Format 2 kept only part of how things stood at its prompt, and format 1 none. The rest comes from the answers.

/** A state in which the cues of every round up to one have played. */
export function withCuesPlayed(state: ChaseState, lastRound: number): ChaseState {
  const played = [...(state.script ?? []).entries()].flatMap(([place, { round = 0 }]) =>
    round <= lastRound ? place : [],
  );
  return played.length > 0 ? { ...state, played } : state;
}

/** The edits among some answers, but for any that today's rules cannot read. */
const editsIn = (ruleset: Ruleset, answers: readonly Entry[]): Edit[] =>
  answers.flatMap((entry) => {
    try {
      return entry.type === 'edit' ? parseEdit(ruleset, entry.edit) : [];
    } catch (error) {
      if (isChaseError(error, 'invalid-edit')) return [];
      throw error;
    }
  });

/** A round run through as many of its answers as today's rules take without ending it. */
function furthestRun(ruleset: Ruleset, opening: RoundRecord, answers: readonly Entry[], cast: Cast): Run {
  let furthest = run(ruleset, opening, cast);
  let tooMany = answers.length + 1;
  for (let count = answers.length; count > furthest.record.answers.length; ) {
    const tried = tryRun(ruleset, opening, answers.slice(0, count), cast);
    if (tried && !hasEndedRound(tried)) furthest = tried;
    else tooMany = count;
    count = Math.floor((furthest.record.answers.length + tooMany) / 2);
  }
  return furthest;
}

/** How things stood at the prompt of an earlier format's open round, under today's rules. */
export function presentOf(
  ruleset: Ruleset,
  round: RoundRecord,
  castAtOpening: Cast,
  prompt: { question: string | undefined; state: ChaseState | undefined },
): Present {
  const { answers, eventsBefore } = round;
  const opening = rewound(ruleset, round, 'round');
  const { cast } = migrateStanding(ruleset, { state: round.state, cast: castAtOpening }, round.rules);
  const where = { rules: opening.rules, question: prompt.question, lastEvent: eventsBefore };
  const stored = prompt.state && madeSound(ruleset, migrateState(ruleset, prompt.state, round.rules).state);
  if (!stored) {
    const furthest = furthestRun(ruleset, opening, answers, cast);
    const unplayed = editsIn(ruleset, answers.slice(furthest.record.answers.length));
    return { ...where, ...withWaitingEdits(ruleset, standingAt(furthest), unplayed) };
  }

  const replayed = mayReplay(ruleset, round) ? tryRun(ruleset, opening, answers, cast) : undefined;
  if (replayed && questionAt(replayed) === prompt.question) {
    const { played: _, ...reached } = madeSound(ruleset, replayed.state) ?? replayed.state;
    if (sameJson(reached, stored)) return { ...where, ...standingAt(replayed) };
  }

  const begun = answers.findIndex(({ type }) => type === 'round');
  const hasBegun = begun >= 0 || stored.outcome !== null;
  const state = withCuesPlayed(stored, hasBegun ? stored.round : stored.round - 1);
  const waiting = begun >= 0 ? editsIn(ruleset, answers.slice(begun)).filter(waitsForRoundEnd) : [];
  return { ...where, ...withWaitingEdits(ruleset, { state, cast: castAfter(cast, opening.state, state) }, waiting) };
}
