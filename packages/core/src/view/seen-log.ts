import { SWITCH_KEY } from '../history/log';
import type { ChaseEvent } from '../model/events';
import {
  afterTelling,
  afterUndoing,
  type Numbering,
  type Numberings,
  numberAt,
  placeOf,
  UNTOLD,
} from '../model/numbering';
import type { Side } from '../model/words';
import { figuresFor, isToldTo, type SeenFigures, textFor } from '../text/seen-events';
import type { Wording } from '../text/wording';

/** An event as a side sees it. Its `n` is in that side's own series. */
export interface SeenEvent extends Pick<ChaseEvent, 'n' | 'round' | 'type' | 'vehicle' | 'crew'>, SeenFigures {
  readonly text: string;
}

/** What a side has been told, or the part of it that is new. */
export interface SeenLog {
  readonly log: readonly SeenEvent[];
  /** The number of the last event that the side has been told, or 0. Pass it as `since` the next time. */
  readonly latest: number;
  /** An undo, a switch or a small save has come after `since`. So `log` is all that there is, and replaces what was shown. */
  readonly startOver: boolean;
}

function changed(
  { quarry, pursuer }: Numberings,
  events: readonly ChaseEvent[],
  change: (numbering: Numbering, count: number) => Numbering,
): Numberings {
  const countFor = (side: Side): number => events.filter((event) => isToldTo(side, event)).length;
  return { quarry: change(quarry, countFor('quarry')), pursuer: change(pursuer, countFor('pursuer')) };
}

export const withEvents = (before: Numberings, added: readonly ChaseEvent[]): Numberings =>
  changed(before, added, afterTelling);

export const withoutEvents = (before: Numberings, undone: readonly ChaseEvent[]): Numberings =>
  changed(before, undone, afterUndoing);

export const numberingsOf = (log: readonly ChaseEvent[]): Numberings =>
  withEvents({ quarry: UNTOLD, pursuer: UNTOLD }, log);

/** The last so many events that a side has been told, or as many as the log has. */
function lastTold(side: Side, log: readonly ChaseEvent[], count: number): ChaseEvent[] {
  const told: ChaseEvent[] = [];
  for (let place = log.length - 1; place >= 0 && told.length < count; place--) {
    const event = log[place];
    if (event && isToldTo(side, event)) told.push(event);
  }
  return told.reverse();
}

export function seenLog(
  wording: Wording,
  side: Side,
  log: readonly ChaseEvent[],
  numbering: Numbering,
  since = 0,
): SeenLog {
  const { count } = numbering;
  const read = placeOf(numbering, since);
  const unread = lastTold(side, log, count - (read ?? 0));
  const lacksSome = unread.length < count - (read ?? 0);
  const startOver = read === undefined || (read > 0 && (lacksSome || unread.some(({ key }) => key === SWITCH_KEY)));
  const events = startOver ? lastTold(side, log, count) : unread;
  const seen = events.map((event, index) => {
    const { round, type, vehicle, crew } = event;
    const n = numberAt(numbering, count - events.length + index + 1);
    const concerning = { ...(vehicle && { vehicle }), ...(crew && { crew }) };
    return { n, round, type, ...concerning, text: textFor(wording, side, event), ...figuresFor(side, event) };
  });
  return { log: seen, latest: numberAt(numbering, count), startOver };
}
