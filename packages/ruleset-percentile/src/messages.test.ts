import { describeEvent } from '@chasekit/core';
import { expect, test } from 'vitest';
import { calc, duel, pausedAfter, play } from './duel.fixture';
import percentile from './index';

const read = ({ log }) => log.flatMap((event) => (event.quiet ? [] : describeEvent(percentile, event))).join('\n');
const DOUBLED = 'The critical doubles the effect';

test.each([
  ['a chance under 5%', 'check', { modifier: -60 }, [3], '= −10% (at least 5%) → 3: success'],
  ['a chance over 95%', 'check', { modifier: 50 }, [97], '= 100% (at most 95%) → 97: failure'],
  ['a chance of 5%', 'check', { modifier: -45 }, [50], '= 5% → 50'],
  ['a miss', 'shot', {}, [90], 'Shot: a miss, no damage dealt'],
  ['a bonus and a critical', 'shot', { bonus: 2 }, [1, 5], `damage bonus of 2\n${DOUBLED}\nA hit on P: 14 damage`],
  ['who is hit', 'damage', { crew: 'q.1', amount: 4 }, [], 'Driver (Q) is hit: 4 damage'],
  ['a disabling wound', 'damage', { crew: 'q.1', amount: 9 }, [2], 'chest\nA wound of 5 or more there is disabling'],
  ['a jolt', 'impact', { speed: 'high' }, [3, 3, 3, 3], 'Everyone aboard Q takes 2 from the crash\nDriver (Q): Hit'],
  ['a blowout', 'damage', { part: 'tire', amount: 6 }, [20], 'The tire bursts\nQ: Burst tires 0 → 1\nDriver (Q), keep'],
  ['a crippled engine', 'damage', { part: 'engine', amount: 13 }, [4], 'halts, counting this one: 1d6 → 4'],
])('the log tells of %s', (_, procedure, input, faces, text) => {
  expect(read(calc(procedure, input, faces))).toContain(text);
});

test.each([
  ['pedal-down', 5, [1], `Pedal down: Drive 50 − maneuver 10 = 40% → 1: critical\n${DOUBLED}`],
  ['sudden-turn', 5, [1, 1], `critical\n${DOUBLED}\nDriver (P): Try to follow`],
  ['rear-end:q', 1, [40, 90, 1, 1, 90, 90], 'Armor bonus 16 + base 10 − other vehicle’s toughness 76 = 10%'],
  ['sideswipe:q', 0, [40, 90, 1, 6, 20, 20], 'P slammed into the side of Q, and the lower damage roll counts for both'],
  ['roadblock:q', -1, [80], 'Q dodged round P'],
])('the log explains %s', (option, gap, faces, text) => {
  expect(read(play(duel({}, { gap }), [option], faces))).toContain(text);
});

test('initiative says which number was rolled', () => {
  expect(read(play(duel({ stats: { initiative: 0 } }), [], [3]))).toContain('Q, initiative: DEX 11 + roll 3 = 14');
});

test.each([
  [['sudden-turn'], 5, 'Q made a sudden turn. Do you follow?'],
  [['bootlegger'], 5, 'Q pulled a bootlegger turn. Do you follow?'],
  [['wait', 'pedal-down'], 1, 'do you pass Q?'],
  [['wait', 'roadblock:q'], -1, 'the way is blocked by P. What do you do?'],
])('the prompt after %j asks a question', (choices, gap, text) => {
  expect(pausedAfter(duel({}, { gap }), choices, [15]).prompt.text).toContain(text);
});
