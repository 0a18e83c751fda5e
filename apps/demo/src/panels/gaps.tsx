import type { Chase } from '@chasekit/core';
import type { ComponentChild } from 'preact';

/** The gaps in one line. It stays above the prompt on a phone, where the track scrolls away. */
export function Gaps({ chase }: { chase: Chase }): ComponentChild {
  const { round, vehicles } = chase.view;
  return (
    <ul class="gaps" aria-label="How the chase stands">
      <li>Round {round}</li>
      {vehicles.map(
        ({ id, name, status, gap }) =>
          gap &&
          status === 'running' && (
            <li key={id}>
              {name}: <b>{gap.text}</b>
            </li>
          ),
      )}
    </ul>
  );
}
