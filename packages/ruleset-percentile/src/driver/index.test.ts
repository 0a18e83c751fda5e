import { expect, test } from 'vitest';
import { convoy, duel, pausedAfter } from '../duel.fixture';

const skilled = (drive, rest = {}) => ({ crew: [{ stats: { drive } }], ...rest });
const armed = (weapon) => ({ crew: [{}, { weapon }] });
const tank = { model: 'light-tank', gap: 2 };
const crowd = { crew: [{}, { player: true }, { player: true }, { weapon: 'pistol' }] };
const passing = ['wait', 'pedal-down'];
const blocking = ['wait', 'roadblock:q'];

test.each([
  ['takes the safest way to the last point of distance', duel({}, { gap: 9 }), [], [], 'speed-up'],
  [
    'turns when that gains more: 0.4 × 0.6 × 4 against 0.3 × 2',
    duel({}, { gap: 4 }, { road: 'tight' }),
    [],
    [],
    'bootlegger',
  ],
  ['sprints when that does: 0.7 × 2 against 0.7 × 0.45 × 3', duel(skilled(80), skilled(80)), [], [], 'pedal-down'],
  ['closes in from afar', duel(), ['wait'], [], 'pedal-down'],
  ['rams when it can', duel({}, { gap: 1 }), ['wait'], [], 'rear-end:q'],
  ['blocks the road from ahead', duel({}, { gap: -2 }), ['wait'], [], 'roadblock:q'],
  ['passes if good at roadblocks', duel(skilled(80), skilled(80, { gap: 1 })), passing, [20], 'go-ahead'],
  ['draws level if not', duel({}, { gap: 1 }), passing, [20], 'draw-level'],
  ['follows a turn', duel(), ['sudden-turn'], [20], 'follow'],
  ['eases a motorcycle through a roadblock', duel({ kind: 'motorcycle' }, { gap: -1 }), blocking, [20], 'crash-low'],
  ['charges a tank through one', duel({ model: 'light-tank' }, { gap: -1 }), blocking, [20], 'crash-high'],
  [
    'aims at a tire if the driver has a relief',
    duel(armed('pistol'), { gap: 2, crew: [{}, {}] }),
    ['wait'],
    [],
    'shoot-tire:p',
  ],
  [
    'aims a heavy weapon at an engine that is already crippled',
    duel(armed('heavy'), { gap: 1, crew: [{}, {}], stats: { engineCrippled: true, segmentsLeft: 6 } }),
    ['wait'],
    [],
    'shoot-engine:p',
  ],
  [
    'shoots at the pursuer that it can hurt',
    convoy(armed('pistol'), [
      { model: 'heavy-armored-car', gap: 2 },
      { gap: 2, crew: [{}, {}] },
    ]),
    ['wait'],
    [],
    'shoot-tire:r',
  ],
  [
    'shoots from the wheel at what it cannot outrun',
    duel({ crew: [{ weapon: 'heavy', stats: { drive: 5, firearms: 90 } }] }, { gap: 4 }),
    [],
    [],
    'shoot-occupant:p:p.1',
  ],
  ['assists instead of firing at Armor that it cannot pierce', duel(armed('pistol'), tank), ['wait'], [], 'assist'],
  ['holds fire if it cannot assist either', duel(crowd, tank), ['wait', 'assist', 'assist'], [1, 1], 'wait'],
  ['assists if unarmed', duel({ crew: [{}, { player: true }] }), ['wait'], [], 'assist'],
])('the built-in driver %s', (_, scenario, choices, faces, option) => {
  expect(pausedAfter(scenario, choices, faces).suggest().option).toBe(option);
});
