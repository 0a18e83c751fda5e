import { expect, test } from 'vitest';
import { ROOT, sh } from './sandbox.fixture';

/** The findings that each ruleset's README owns up to. Any other, but an idle stat, fails. */
const KNOWN = {
  'electric-state': ['dead-option:give-up', 'dead-option:fire-occupant', 'dominant-option:fire'],
  'stocs-lite': [
    ...['special', 'wait', 'tail', 'shoot', 'shoot-tyre', 'fire-tyre'].map((id) => `dead-option:${id}`),
    'dominant-option:throw',
  ],
  percentile: ['stop', 'shoot-headlight', 'shoot-engine'].map((id) => `dead-option:${id}`),
  shadowrun: ['dead-option:give-up', 'no-contest:Two aces in sports cars', 'no-contest:Two aces in trucks, open road'],
  nova: ['dead-option:wait'],
};

test.each(Object.entries(KNOWN))('the full playtest of %s finds nothing new', async (id, known) => {
  const command = ['apps/cli/bin/chasekit.js', 'playtest', id, '--seed', '1', '--runs', '500', '--json'];
  const { findings } = JSON.parse(await sh(ROOT, 'node', ...command));
  const isNew = ({ type, subject }) => type !== 'idle-stat' && !known.includes(`${type}:${subject}`);
  expect(findings.filter(isNew)).toEqual([]);
});
