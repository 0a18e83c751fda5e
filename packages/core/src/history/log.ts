import type { ChaseEvent } from '../model/events';
import { deepFreeze } from '../model/json';
import { eventText } from '../text/describe';
import type { Wording } from '../text/wording';

export const SWITCH_KEY = 'referee.switch';

/** Removes the events after the one with a number from a log, and returns them. */
export function cutAfter(log: ChaseEvent[], last: number): ChaseEvent[] {
  const first = log[0]?.n ?? 1;
  return log.splice(Math.max(0, last - first + 1));
}

/** A log that is about to pass to other rules, which could not word its events. */
export const withTextFixed = (wording: Wording, log: readonly ChaseEvent[]): ChaseEvent[] =>
  log.map((event) => deepFreeze({ ...event, text: eventText(wording, event) }));

/** A log that is back under the rules which its last switch led to, as it was before its text was fixed. */
export function withTextFreed(log: readonly ChaseEvent[]): ChaseEvent[] {
  const lastSwitch = log.findLastIndex(({ key }) => key === SWITCH_KEY);
  return log.map((event, place) => {
    const { text: _, ...unworded } = event;
    return place < lastSwitch ? event : deepFreeze(unworded);
  });
}
