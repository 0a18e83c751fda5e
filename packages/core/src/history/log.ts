import type { ChaseEvent, FixedText } from '../model/events';
import { deepFreeze } from '../model/json';
import { SIDES } from '../model/words';
import { unmarkedText } from '../text/describe';
import { isToldTo, textFor } from '../text/seen-events';
import type { Wording } from '../text/wording';

export const SWITCH_KEY = 'referee.switch';

/** Removes the events after the one with a number from a log, and returns them. */
export function cutAfter(log: ChaseEvent[], last: number): ChaseEvent[] {
  const first = log[0]?.n ?? 1;
  return log.splice(Math.max(0, last - first + 1));
}

/** What each side is told of an event, where that is not the referee's `text`. */
export function sideTextOf(wording: Wording, event: ChaseEvent, text: string): Pick<FixedText, 'sideText'> {
  const told = SIDES.filter((side) => isToldTo(side, event)).map((side) => [side, textFor(wording, side, event)]);
  const differing = told.filter(([, theirs]) => theirs !== text);
  return differing.length > 0 ? { sideText: Object.fromEntries(differing) } : {};
}

/** A log that is about to pass to other rules, which could not word its events. */
export const withTextFixed = (wording: Wording, log: readonly ChaseEvent[]): ChaseEvent[] =>
  log.map((event) => {
    const text = unmarkedText(wording, event);
    return deepFreeze({ ...event, text, ...sideTextOf(wording, event, text) });
  });

/** A log that is back under the rules which its last switch led to, as it was before its text was fixed. */
export function withTextFreed(log: readonly ChaseEvent[]): ChaseEvent[] {
  const lastSwitch = log.findLastIndex(({ key }) => key === SWITCH_KEY);
  return log.map((event, place) => {
    const { text: _, sideText: __, ...unworded } = event;
    return place < lastSwitch ? event : deepFreeze(unworded);
  });
}
