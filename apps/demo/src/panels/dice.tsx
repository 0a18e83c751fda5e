import type { ThrownDie } from '@chasekit/core';
import type { ComponentChild } from 'preact';

/** The dice that a prompt is about, with those that are kept marked. */
export function Dice({ thrown = [] }: { thrown: readonly ThrownDie[] | undefined }): ComponentChild {
  if (thrown.length === 0) return null;
  return (
    <p class="dice thrown">
      {thrown.map(({ face, kept }, die) => (
        <kbd key={die} class={kept ? 'kept' : undefined} title={kept ? 'Kept' : undefined}>
          {face}
        </kbd>
      ))}
      {thrown.some(({ kept }) => kept) && <small class="muted">The filled ones are kept.</small>}
    </p>
  );
}
