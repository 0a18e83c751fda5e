import { defineRuleset, schema } from '@chasekit/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { duel } from '../duel';
import { secretsKeep } from './secrets';

test('the marked number in a prompt’s random id is no leak', () => {
  const random = vi.spyOn(Math, 'random').mockReturnValue((Number.parseInt('r947jum', 36) + 0.5) / 1e12);
  onTestFinished(() => random.mockRestore());
  const idle = defineRuleset({
    id: 'idle',
    version: '1.0.0',
    apiVersion: 1,
    name: 'Idle',
    schemas: { vehicle: schema.object({}) },
    gap: { min: 0, max: 4 },
    playRound() {},
  });
  const playthrough = { scenario: { ...duel(), roundLimit: 2 }, seed: 2, byHand: false, moves: [] };
  expect(() => secretsKeep(idle, playthrough)).not.toThrow();
});
