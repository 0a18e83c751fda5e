import { type Chase, type ChaseEvent, describeEvent } from '@chasekit/core';
import type { ComponentChild } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';

const PAGE = 200;

function lineOf(chase: Chase, event: ChaseEvent): ComponentChild {
  if (
    event.type !== 'check' ||
    event.text !== undefined ||
    event.secret ||
    (event.value ?? event.against ?? event.kept) !== undefined
  ) {
    const weighty = event.type === 'change' && event.stat === 'status';
    return <li class={weighty ? 'change status' : event.type}>{chase.text(event)}</li>;
  }
  // Overriding the check's template gives its parts one at a time, in the ruleset's own words.
  const part = (check: string): string => describeEvent(chase.ruleset, event, { check });
  return (
    <li class={event.success ? 'check success' : 'check'}>
      <span>{part('{who}, {roll}')}</span>
      <small>{part('{sum}')}</small>
      <span class="dice">
        {event.called && <small>{part('{faces}')}</small>}
        {event.faces.map((face, die) => (
          <kbd key={die}>{face}</kbd>
        ))}
        <b>{part('{result}')}</b>
      </span>
    </li>
  );
}

const Entry = ({ chase, event }: { chase: Chase; event: ChaseEvent }): ComponentChild =>
  useMemo(() => lineOf(chase, event), [chase, event]);

export function Log({ chase }: { chase: Chase }): ComponentChild {
  const { log } = chase;
  const events = useMemo(() => log.filter(({ quiet }) => !quiet), [log]);
  return <LogPanel events={events} entry={(event) => <Entry key={event.n} chase={chase} event={event} />} />;
}

export function LogPanel<Event>({
  events,
  entry,
}: {
  events: readonly Event[];
  entry(event: Event): ComponentChild;
}): ComponentChild {
  const scroller = useRef<HTMLDivElement>(null);
  const [limit, setLimit] = useState(PAGE);
  /** How far above the log's end the reader is. Earlier events are added at its other end. */
  const heightBelow = useRef(0);
  useLayoutEffect(() => {
    if (events.length > 0) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, [events]);
  useLayoutEffect(() => {
    if (limit > PAGE) scroller.current?.scrollTo({ top: scroller.current.scrollHeight - heightBelow.current });
  }, [limit]);
  const showEarlier = (): void => {
    const { scrollHeight = 0, scrollTop = 0 } = scroller.current ?? {};
    heightBelow.current = scrollHeight - scrollTop;
    // The button moves out of sight, or goes.
    scroller.current?.focus({ preventScroll: true });
    setLimit(limit + PAGE);
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus.
    <div ref={scroller} class="scroller" role="log" aria-label="Events" tabIndex={0}>
      {events.length === 0 && <p class="muted">Every roll shows up here, with its sum.</p>}
      {events.length > limit && (
        <button type="button" onClick={showEarlier}>
          Show earlier events
        </button>
      )}
      <ol>{events.slice(-limit).map(entry)}</ol>
    </div>
  );
}
