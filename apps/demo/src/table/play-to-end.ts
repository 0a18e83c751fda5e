import { seededDice } from '@chasekit/core';
import { drawSeed } from '@chasekit/core/forms';
import { problem } from './notices';
import type { Table } from './table';

const SLICE_MS = 30;

/** Has the built-in drivers finish the chase. It yields between slices, and stops if anything else changes the table. */
export async function playToEnd(table: Table): Promise<void> {
  const { chase, session } = table;
  const hands = seededDice(drawSeed());
  let steps = 0;
  let ownChanges = table.changes;
  while (chase.prompt && ownChanges === table.changes) {
    const until = performance.now() + SLICE_MS;
    try {
      for (let { prompt } = chase; prompt && performance.now() < until; { prompt } = chase) {
        chase.answer(prompt.type === 'roll' ? { faces: hands.roll(prompt) ?? [] } : chase.suggest());
        session.stepped(++steps);
      }
    } catch (error) {
      table.changed(problem('The chase could not be played to its end. It stands at its last good prompt.', error));
      return;
    }
    table.changed();
    ownChanges = table.changes;
    await new Promise(requestAnimationFrame);
  }
}
