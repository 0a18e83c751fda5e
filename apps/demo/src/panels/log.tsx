import { type Chase, type ChaseEvent, describeEvent } from '@chasekit/core';
import { memo, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';

const PAGE = 200;

const Entry = memo(({ chase, event }: { chase: Chase; event: ChaseEvent }): ReactNode => {
  if (
    event.type !== 'check' ||
    event.text !== undefined ||
    event.secret ||
    (event.value ?? event.against ?? event.kept) !== undefined
  ) {
    const weighty = event.type === 'change' && event.stat === 'status';
    return <li className={weighty ? 'change status' : event.type}>{chase.text(event)}</li>;
  }
  // Overriding the check's template gives its parts one at a time, in the ruleset's own words.
  const part = (check: string): string => describeEvent(chase.ruleset, event, { check });
  return (
    <li className={event.success ? 'check success' : 'check'}>
      <span>{part('{who}, {roll}')}</span>
      <small>{part('{sum}')}</small>
      <span className="dice">
        {event.called && <small>{part('{faces}')}</small>}
        {event.faces.map((face, die) => (
          <kbd key={die}>{face}</kbd>
        ))}
        <b>{part('{result}')}</b>
      </span>
    </li>
  );
});

export function Log({ chase }: { chase: Chase }): ReactNode {
  const { log } = chase;
  const events = useMemo(() => log.filter(({ quiet }) => !quiet), [log]);
  return <LogPanel events={events} entry={(event) => <Entry key={event.n} chase={chase} event={event} />} />;
}

export function LogPanel<Event>({
  events,
  entry,
}: {
  events: readonly Event[];
  entry(event: Event): ReactNode;
}): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [limit, setLimit] = useState(PAGE);
  useEffect(() => {
    if (events.length > 0) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, [events]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus.
    <div ref={scroller} className="scroller" role="log" aria-label="Events" tabIndex={0}>
      {events.length === 0 && <p className="muted">Every roll shows up here, with its sum.</p>}
      {events.length > limit && (
        <button type="button" onClick={() => setLimit(limit + PAGE)}>
          Show earlier events
        </button>
      )}
      <ol>{events.slice(-limit).map(entry)}</ol>
    </div>
  );
}
