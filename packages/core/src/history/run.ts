import { rulesetFault } from '../errors';
import { assertSound } from '../input/consistency';
import { EVENTS } from '../input/event-schema';
import { schemasOf } from '../input/ruleset-schemas';
import { fillAndCheck } from '../input/validate';
import type { Cast } from '../model/cast';
import { copyState } from '../model/copy-state';
import type { Edit } from '../model/edits';
import type { ChaseEvent } from '../model/events';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { Journal } from '../round/journal';
import { NOBODY, type Pause, type Players } from '../round/questions';
import { RoundLoop } from '../round/round-loop';
import { type RoundRecord, withAnswers } from './record';
import { Replay } from './replay';

/** One logged run of a round from its opening state: through the answers so far, and on to a pause or the end. */
export interface Run {
  readonly ruleset: Ruleset;
  /** With the answers that the run got too. */
  readonly record: RoundRecord;
  readonly state: ChaseState;
  /** With those who arrived or left in the run. */
  readonly cast: Cast;
  /** Unset once the round is over. */
  readonly pause: Pause | undefined;
  /** Those that the log did not have yet. */
  readonly events: readonly ChaseEvent[];
  /** The edits that wait for the round's end. */
  readonly waiting: readonly Edit[];
  /** The procedures that wait their turn in a cue that is playing. */
  readonly cued: readonly string[];
}

/** How a run goes on past what the log has already told. */
interface Sequel {
  /** The place of the first answer whose events are new. */
  readonly firstAnswer: number;
  readonly eventsBefore: number;
  /** Whoever answers once the record is used up. */
  readonly players: Players;
}

const holdsWhatRulesGave = ({ type, key }: ChaseEvent): boolean =>
  type === 'check' || type === 'note' || type === 'result' || typeof key !== 'string';

/** Throws, in the ruleset's name, unless a save could hold all that the run leaves. */
export function run(ruleset: Ruleset, record: RoundRecord, cast: Cast, sequel?: Sequel): Run {
  const { firstAnswer = 0, eventsBefore = record.eventsBefore, players = NOBODY } = sequel ?? {};
  const state = copyState(record.state);
  const journal = new Journal(schemasOf(ruleset), state, eventsBefore, cast);
  const replay = new Replay(ruleset.id, record, players, (answered) => {
    if (answered === firstAnswer) journal.startWriting();
  });
  const loop = new RoundLoop(ruleset, state, replay, journal);
  loop.playRound();
  replay.assertUsedUp();
  const { pause, referee } = loop;
  const { answers } = replay;
  const { events } = journal;
  // A rule that is waiting for dice may be half-way through a change.
  if (answers.length > 0 && pause?.type !== 'roll') assertSound(ruleset, state);
  const [problem] = fillAndCheck(EVENTS, events.filter(holdsWhatRulesGave), 'events');
  if (problem) throw rulesetFault(ruleset, `it logged something in which ${problem.path} ${problem.message}.`);
  return {
    ruleset,
    record: withAnswers(record, answers),
    state,
    cast: journal.cast,
    pause,
    events,
    waiting: referee.waiting,
    cued: referee.cued,
  };
}

/** What `run` makes of a record that has no answers yet, without running it. */
export function openingRun(ruleset: Ruleset, record: RoundRecord, cast: Cast): Run {
  const { state } = record;
  const pause = state.outcome === null ? ({ type: 'round' } as const) : undefined;
  return { ruleset, record, state, cast, pause, events: [], waiting: [], cued: [] };
}

/** Whether a run has played its round to the end, so that the next must be opened. */
export const hasEndedRound = ({ pause, record }: Run): boolean => !pause && record.state.outcome === null;
