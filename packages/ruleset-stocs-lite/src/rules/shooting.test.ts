import { checksIn, optionIn, vehicleIn } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import {
  CLEAR,
  calc,
  dice,
  duel,
  MISS,
  opening,
  PASS,
  play,
  statsOf,
  TORSO,
  targetsOf,
  woundsOf,
} from '../duel.fixture';

/** The quarry's passenger has Combat 40 and acts first. The quarry is at Agility 3, and the pursuer at 4. */
const gunfight = ({ weapon = 'rifle', own = {}, theirs = {}, gap = 1, crew = [{}], options = {} }) =>
  duel(
    { stats: { currentAgility: 3, ...own }, crew: [{}, { weapon, stats: { combat: 40, dex: 11 } }] },
    { gap, stats: { currentAgility: 4, ...theirs }, crew },
    { options },
  );

const targetOf = (setup, option = 'shoot:p') =>
  targetsOf(play(gunfight(setup), { faces: [CLEAR, MISS, PASS, PASS], choices: [option] }), 'shot')[0];

const HIPFIRE_AT_A_CAR = 40 + 5 - 3 - 4 - 5;

describe('the to-hit roll', () => {
  test.each([
    [{}, 0],
    [{ gap: 2 }, -5],
    [{ gap: 3 }, -10],
    [{ gap: 4 }, -10],
    [{ gap: 2, options: { longRangePenalty: 2 } }, -2],
    [{ gap: 4, options: { extremeRangePenalty: 7 } }, -7],
    [{ own: { firingPorts: true } }, 5],
    [{ theirs: { evading: false } }, 4],
    [{ theirs: { size: 10 } }, 5],
    [{ crew: [{ weapon: { rng: 200 } }] }, 0],
    [{ crew: [{ weapon: { rng: 201 } }] }, -5],
    [{ crew: [{ weapon: { rng: 201 } }], gap: 1, options: { bandsFromRng: true } }, -5],
    [{ crew: [{ weapon: { rng: 201 } }], gap: 1, weapon: { rng: 30 }, options: { bandsFromRng: true } }, -10],
  ])('%j adds %i', (setup, modifier) => expect(targetOf(setup)).toBe(HIPFIRE_AT_A_CAR + modifier));

  test('a person is of normal size, and a tyre is Small', () => {
    expect(targetOf({}, 'shoot-occupant:p:p.1')).toBe(HIPFIRE_AT_A_CAR - 5);
    expect(targetOf({}, 'shoot-tyre:p')).toBe(HIPFIRE_AT_A_CAR - 10);
  });

  test.each([{ gap: 5 }, { gap: 2, weapon: 'pistol', crew: [{ weapon: 'rifle' }], options: { bandsFromRng: true } }])(
    '%j is out of reach',
    (setup) => {
      expect(optionIn(opening(gunfight(setup)), 'shoot:p').blocked).toBe('The target is out of reach.');
    },
  );

  test('armour hides occupants, and tracks have no tyres', () => {
    const { prompt } = opening(gunfight({ theirs: { armoured: true, locomotion: 'tracked' } }));
    expect(prompt.options.map(({ id }) => id)).toEqual(['wait', 'shoot:p', 'assist', 'improvise']);
  });

  test('between stopped vehicles, only size and range count', () => {
    const parked = duel({ status: 'stopped' }, { status: 'stopped' });
    expect(targetsOf(calc('shot', { range: 'long' }, [MISS], parked))).toEqual([10 + 5 - 5]);
  });
});

describe('mounted weapons', () => {
  const weapons = [{ name: 'turret', rng: 100 }];

  test.each([
    [undefined, 0],
    ['basic', 5],
    ['improved', 10],
    ['advanced', 15],
  ])('are not hipfire, and %s fire control negates %i', (fireControl, negated) => {
    const own = { weapons, currentAgility: 15, ...(fireControl && { fireControl }) };
    expect(targetOf({ own, weapon: null }, 'fire:p:1')).toBe(40 + 5 - 15 - 4 + negated);
  });

  test('fire control negates movement and a small target, but not range', () => {
    const setup = { own: { weapons, fireControl: 'advanced' }, weapon: null, gap: 2 };
    expect(targetOf(setup, 'fire-tyre:p:1')).toBe(40 - 5);
  });

  test.each([
    ['basic', 400],
    ['improved', 450],
    ['advanced', 500],
  ])('%s fire control gives RNG %i', (fireControl, rng) => {
    const against = (rival) =>
      targetOf(
        {
          own: { weapons, fireControl },
          weapon: null,
          crew: [{ weapon: { rng: rival } }],
          options: { bandsFromRng: true },
        },
        'fire:p:1',
      );
    expect(against(rng) - against(rng + 1)).toBe(5);
  });

  test('passengers take a turret each, and the driver fires a fixed gun after driving', () => {
    const stats = { weapons: [{ name: 'nose gun', fixed: true }, { name: 'top' }, { name: 'rear' }] };
    const chase = play(duel({ stats, crew: [{}, {}, {}] }), {
      faces: [CLEAR, PASS, dice(3, MISS), PASS],
      choices: ['fire:p:1', 'fire:p:2', 'fire:p:3'],
    });
    expect(checksIn(chase, 'shot').map(({ crew }) => crew)).toEqual(['q.1', 'q.2', 'q.3']);
  });

  test('the procedure fires one by name', () => {
    const scenario = duel({ stats: { weapons: [{ name: 'cannon', dice: 3 }] } });
    expect(calc('shot', { mount: 'cannon' }, [PASS, dice(3, 2)], scenario).result).toEqual({ damage: 6 });
    expect(() => calc('shot', { mount: 'laser' }, [], scenario)).toThrow(/no "laser". It carries: cannon, radio/);
  });
});

describe('a hit', () => {
  const hit = (option, faces, setup = {}) => play(gunfight(setup), { faces: [CLEAR, 2, ...faces], choices: [option] });

  test('on the body hinders the driver’s next roll', () => {
    const chase = hit('shoot:p', [dice(4, 6), PASS, PASS, PASS]);
    expect(targetsOf(chase, 'maintain')).toEqual([15 - 1, 15 + 1 - (24 - 6) / 6]);
  });

  test('on a tyre meets half the AV, and its special effect is always mobility', () => {
    const chase = hit('shoot-tyre:p', [[8, 8, 8, 9, 1], PASS, PASS, PASS, PASS]);
    expect(statsOf(chase, 'p').maxAgility).toBe(15 - 5);
  });

  test('on the driver ignores the AV, and forces a Normal crash check', () => {
    const chase = hit('shoot-occupant:p:p.1', [dice(4, 3), TORSO, PASS, PASS, PASS]);
    expect(woundsOf(chase, 'p')).toEqual([12]);
    expect(targetsOf(chase, 'crash-check')).toEqual([10 + (10 - 4) - 2]);
  });

  test('that puts the driver out leaves a passenger a Very Hard crash check, and the wheel', () => {
    const crew = [{ stats: { damage: 46 } }, { name: 'Mate', weapon: 'rifle', stats: { drive: 8 } }];
    const chase = hit('shoot-occupant:p:p.1', [dice(4), TORSO, PASS, PASS, PASS], { crew });
    expect(checksIn(chase, 'crash-check')).toMatchObject([{ crew: 'p.2', total: 8 - 10 + (10 - 4) }]);
    expect(vehicleIn(chase, 'p')).toMatchObject({ status: 'running', crew: [{ name: 'Mate' }, { status: 'out' }] });
    expect(
      chase.log.filter(({ type, key, crew }) => type === 'choice' && key === 'action' && crew === 'p.2'),
    ).toHaveLength(1);
  });
});

test.each([
  [
    { mount: 'cannon' },
    { stats: { weapons: [{ name: 'cannon', fixed: true }] } },
    { gap: 1, stats: { tailing: 'q' } },
    /is fixed/,
  ],
  [{ occupant: 'p.1' }, {}, { kind: 'armored-car' }, /is armoured/],
  [{ occupant: 'p.1', facing: 'tyre' }, {}, {}, /is a person/],
  [{ crew: 'q.2' }, { crew: [{}, { stats: { damage: 50 } }] }, {}, /out of action/],
])('the procedure refuses the impossible shot %j', (input, quarry, pursuer, reason) => {
  expect(() => calc('shot', input, [MISS], duel(quarry, pursuer))).toThrow(reason);
});
