import { scriptedDice, startChase, switchRuleset } from '@chasekit/core';
import nova from '@chasekit/ruleset-nova';
import shadowrun from '@chasekit/ruleset-shadowrun';
import stocsLite from '@chasekit/ruleset-stocs-lite';
import { duel } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { finish, playUntil, RULESETS } from './rulesets.fixture';

const SIDES = ['quarry', 'pursuer'];
const ARMED = { crew: [{ player: true }, { player: true, weapon: 'rifle' }] };
const linesFor = (chase, side) => chase.viewFor(side).log.map(({ text }) => text);

describe.each(RULESETS)('under $id', (ruleset) => {
  test.each(RULESETS.filter((other) => other !== ruleset))(
    'the sides’ lines outlast a switch to $id and its undo',
    (other) => {
      const old = finish(startChase(ruleset, duel(ARMED, { ...ARMED, gap: 'close' }, { roundLimit: 4 }), { seed: 3 }));
      const { chase } = switchRuleset(old, other);
      for (const side of SIDES) expect(chase.viewFor(side).log.slice(0, -1)).toEqual(old.viewFor(side).log);
      chase.undo();
      for (const side of SIDES) expect(chase.viewFor(side).log).toEqual(old.viewFor(side).log);
    },
  );

  test.each(['check', 'hazard'])('a secret %s on a player’s vehicle asks only the referee', (procedure) => {
    const chase = startChase(ruleset, duel(ARMED), { manual: ['all'] });
    chase.apply(procedure, { vehicle: 'q' }, { secret: true });
    const asked = [];
    for (let { prompt } = chase; prompt.procedure; { prompt } = chase) {
      asked.push(chase.viewFor({ crew: 'q.1' }).prompt.text);
      chase.answer(prompt.type === 'roll' ? { faces: Array(prompt.count).fill(3) } : chase.suggest());
    }
    expect([[...new Set(asked)], linesFor(chase, 'quarry')]).toEqual([['Waiting for the referee'], []]);
  });
});

test('STOCS gives a likelihood for an opposed roll, and leaves a special manoeuvre’s difficulty to the referee', () => {
  const chase = startChase(stocsLite, duel(), { seed: 1, auto: ['p'] });
  playUntil(chase, ({ prompt }) => prompt.type === 'choice');
  const [maintain] = chase.viewFor('quarry').prompt.options;
  // Base 10 and an easy task's 5, as the two Drives and Agilities cancel out.
  expect([chase.prompt.options[0].chance, maintain.chance, maintain.likelihood]).toEqual([0.75, undefined, 'likely']);
  chase.answer({ option: 'special' });
  expect(chase.viewFor('quarry').prompt.text).toBe('Waiting for the referee');
});

test.each([
  ['Nova', nova, { amount: 3, damageTarget: 4 }, [6, 5, 1], 'Q took 2 points of damage'],
  ['Shadowrun', shadowrun, { damage: '9M' }, [1, 2, 3], 'Q, resisting damage → 1 2 3: Moderate'],
])('under %s, damage tells what it cost and not what dealt it', (_, ruleset, input, faces, line) => {
  const chase = startChase(ruleset, duel(), { dice: scriptedDice([...faces, ...Array(20).fill(5)]) });
  chase.apply('damage', { vehicle: 'q', ...input });
  expect([linesFor(chase, 'quarry')[1], linesFor(chase, 'pursuer')[1]]).toEqual([line, 'Q took damage']);
});
