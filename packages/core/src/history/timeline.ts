import { ChaseError } from '../errors';
import type { ChaseEvent, Message } from '../model/events';
import { sameJson } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { Players } from '../round/questions';
import { describeQuestion, type Entry, questionOf, type RoundRecord } from './record';
import { type Run, replayIfPossible, restart, run } from './run';

/** What an undo took away. */
export interface Rewound {
  readonly answers: readonly Entry[];
  readonly events: readonly ChaseEvent[];
}

const isHosts = ({ mark }: Entry): boolean => mark !== undefined;

const changesIn = (events: readonly ChaseEvent[]): string[] =>
  events.flatMap((event) =>
    event.type === 'change' && !event.quiet ? JSON.stringify([event.vehicle, event.crew, event.stat, event.to]) : [],
  );

/** The rounds of a chase and their events. Each change is worked out in full before any of it is kept. */
export class Timeline {
  /** The open round, run as far as its prompt. */
  open: Run;
  /** How today's rules have played the open round otherwise than it was recorded. */
  notes: Message[] = [];

  constructor(
    private readonly ruleset: Ruleset,
    open: RoundRecord,
    readonly past: RoundRecord[],
    readonly log: ChaseEvent[],
    question?: string,
  ) {
    this.open = this.resume(open, question);
  }

  get canUndo(): boolean {
    return this.past.length > 0 || this.open.record.answers.some(isHosts);
  }

  /** How many events of the log came before a round. Those of the open round come from running it. */
  logBefore({ eventsBefore }: RoundRecord): number {
    const first = this.log[0];
    return first ? eventsBefore - first.n + 1 : 0;
  }

  advance(entry: Entry | undefined, players: Players): ChaseEvent[] {
    const { record } = this.open;
    const eventsBefore = this.log.at(-1)?.n ?? record.eventsBefore;
    const answers = entry ? [...record.answers, entry] : record.answers;
    const next = run(this.ruleset, { ...record, answers }, players, { answer: record.answers.length, eventsBefore });
    const isOver = !next.pause && record.state.outcome === null;
    this.open = isOver
      ? run(this.ruleset, { state: next.state, answers: [], eventsBefore: eventsBefore + next.events.length })
      : next;
    if (isOver) this.past.push(next.record);
    this.notes = [];
    for (const event of next.events) this.log.push(event);
    return [...next.events];
  }

  rewind(): Rewound {
    if (!this.canUndo) throw new ChaseError('nothing-to-undo', 'There is nothing to undo.');
    const record = (this.open.record.answers.some(isHosts) ? undefined : this.past.pop()) ?? this.open.record;
    const start = this.logBefore(record);
    const before = this.log.slice(start);
    this.open = this.resume({
      ...record,
      answers: record.answers.slice(0, Math.max(0, record.answers.findLastIndex(isHosts))),
    });
    const { events, state } = this.open;
    const changes = changesIn(events);
    if (this.notes.length === 0 && !sameJson(changes.toSorted(), changesIn(before).slice(0, changes.length).sort()))
      this.notes = [{ key: 'replayed', values: { round: state.round } }];
    return { answers: record.answers.slice(this.open.record.answers.length), events: before.slice(events.length) };
  }

  /** A record may come from other rules than today's. If it no longer leads to its prompt, its round starts again. */
  private resume(record: RoundRecord, question?: string): Run {
    const whole = replayIfPossible(this.ruleset, record);
    const asked = whole?.pause && describeQuestion(questionOf(whole.pause));
    const fits = whole && (whole.pause || record.state.outcome) && (question ?? asked) === asked;
    const { run: resumed, dropped } = fits ? { run: whole, dropped: 0 } : restart(this.ruleset, record);
    this.notes =
      fits || record.answers.length === 0 ? [] : [{ key: 'restarted', values: { round: record.state.round } }];
    if (dropped > 0) this.notes.push({ key: 'steps-dropped', values: { count: dropped } });
    this.log.length = this.logBefore(record);
    for (const event of resumed.events) this.log.push(event);
    return resumed;
  }
}
