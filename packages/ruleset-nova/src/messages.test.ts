import { describeEvent } from '@chasekit/core';
import { optionIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { calc, duel, FAIL, firstTurn, HARMLESS_CRASH, PASS, playRound, textsOf } from './duel.fixture';
import nova from './index';

const told = (...call) =>
  calc(...call)
    .log.filter(({ quiet }) => !quiet)
    .map((event) => describeEvent(nova, event))
    .join('\n');

test.each([
  ['check', { modifier: 3 }, [6, 2, 3], '6 2 3: failure, as each point of t# over 6 cancels a success'],
  ['check', { modifier: 3 }, [6, 6, 3], '6 6 3: success, though each point of t# over 6 cancels a success'],
  ['damage', { amount: 1, damageTarget: 7 }, [6], '6: 0 points, as each point of t# over 6 cancels a success'],
  ['check', {}, PASS, 'Check: success, 3 successes'],
  ['manoeuvre', {}, [FAIL, FAIL, HARMLESS_CRASH], 'Manoeuvre: failure, an accident'],
  ['system-damage', {}, [3], 'System damage: engine, moderate damage'],
  ['check', { modifier: -3 }, PASS, 'average 4 − modifier 3 + lowest-t# top-up 1 = t# 2'],
  ['damage', { amount: 1, damageTarget: 3, crew: 'q.1' }, [1], 't# 2 (base 3, armor −2, raised to the lowest t#)'],
  ['damage', { amount: 1 }, [1], 'Damage: no harm done'],
  ['damage', { amount: 1 }, [6], 'Damage: 1 point dealt'],
  ['accident', {}, HARMLESS_CRASH, 'Q crashed at 100 km/h'],
  ['accident', {}, HARMLESS_CRASH, 'Accident: 12 Resilience left'],
  ['journey', {}, [], 'Q: km of fuel 600 → 500\nJourney: 100 km covered, fuel left for 500 km'],
  ['journey', { kilometres: 600 }, [], 'Q: out of fuel\nQ: speed 100 → 0\nQ: stopped'],
  ['load', { people: 7 }, [], 'Load: 3 over Capacity, 3 Mounting to spare'],
  ['hazard', {}, [PASS, PASS], '(average)'],
  [
    'damage',
    { amount: 6, crew: 'q.1' },
    [PASS, PASS, 1, 1, 1],
    'is out of action\nQ crashed at 100 km/h\nQ: speed 100 → 0\nQ: stopped',
  ],
])('%s with %j and %j tells "%s"', (procedure, input, faces, text) => {
  expect(told(procedure, input, faces)).toContain(text);
});

test('a system is named once, and a 3 that destroys it says why', () => {
  const stats = { devices: [{ name: 'lights' }], systemDamage: [{ system: 'lights', damage: 'severe' }] };
  expect(told('system-damage', {}, [2, 3], duel({ stats }))).toContain(
    'System damage\nQ, hit to the lights: 1d6 → 3: destroyed, on top of the earlier damage',
  );
});

test('no verb agrees with the name of a system, which may be a plural', () => {
  const devices = [{ name: 'lights' }];
  const chase = playRound(duel({ stats: { devices, malfunctions: [{ system: 'lights', rounds: 1 }] } }));
  expect(textsOf(chase)).toContain('Q: the lights stopped malfunctioning');
  const armed = duel({ stats: { weapons: [{ name: 'rockets', damage: 1, explosive: true }] } });
  expect(told('system-damage', { system: 'rockets' }, [6, 1], armed)).toContain('Q: the rockets exploded');
});

test.each([
  ['family-car', 'Floor it to 130 km/h', 'Slow to 50 km/h', 'The target must be alongside.'],
  ['boat', 'Full throttle to 76 km/h', 'Slow to 10 km/h', 'Both must be on land, on water or in the air.'],
])('the prompt suits a %s', (kind, faster, slower, blocked) => {
  const chase = firstTurn(duel({ kind }));
  expect(chase.prompt.text).toBe('Driver (Q): what do you do?');
  expect(['floor-it', 'brake', 'ram:p'].map((id) => optionIn(chase, id))).toMatchObject([
    { text: faster },
    { text: slower },
    { blocked },
  ]);
});

test('an assist tells what it is worth', () => {
  const chase = playRound(duel({ crew: [{}, { weapon: 'pistol' }] }), { otherwise: ['hold', 'assist'], faces: [PASS] });
  expect(textsOf(chase)).toContain('Q: t# −1 on control checks, this round and next');
});

test('congestion tells what it is added to', () => {
  const chase = firstTurn(duel());
  chase.edit({ type: 'scene', scene: { congestion: 2 } });
  expect(textsOf(chase)).toContain('Added to the hazard frequency: 0 → 2');
});
