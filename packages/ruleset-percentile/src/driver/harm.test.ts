import { extendRuleset, startChase } from '@chasekit/core';
import { expect, test } from 'vitest';
import { PISTOL } from '../catalogue';
import { duel } from '../duel.fixture';
import percentile from '../index';
import { firepowerOf } from './firepower';
import { attackOn, harmOfHit, sparedBySpeed } from './harm';

// A pistol's d10 against Armor 4 deals 2.1 on average, smashes a headlight from 5 and bursts a tire from 6.
const WEAR = 2.1 / 60;
const GUNNER = { weapon: 'pistol' };

const houseRuled = (houseRule) => extendRuleset(percentile, { id: 'house', name: 'House', ...houseRule });

function setUp(scenario, ruleset = percentile) {
  const { state } = startChase(ruleset, scenario);
  const [quarry, pursuer] = state.vehicles;
  return { play: { state, table: ruleset }, quarry, pursuer };
}

/** The harm of a pistol's hit on the pursuer, where any lasting change does a harm of 0.2, which is odds of 1 to 4. */
function harmTo(aim, scenario = duel(), ruleset = percentile) {
  const { play, quarry, pursuer } = setUp(scenario, ruleset);
  const attack = attackOn(play, quarry, PISTOL, pursuer, () => 0.2);
  return harmOfHit(attack, aim === 'driver' ? pursuer.crew[0] : aim);
}

test('a hit on the body does harm by its share of the Hit Points, and follows a house rule for Armor', () => {
  expect(harmTo('body')).toBeCloseTo(WEAR, 9);
  expect(harmTo('body', duel(), houseRuled({ rules: { afterArmor: (_, damage) => damage } }))).toBeCloseTo(5.5 / 60, 9);
});

test('a headlight matters only in the dark, where each of two is half of a penalty of two tires', () => {
  expect(harmTo('headlight')).toBe(0);
  expect(harmTo('headlight', duel({}, {}, { scene: { dark: true } }))).toBeCloseTo((0.6 * (1 / 3)) / 2, 9);
});

test('a tire may put the vehicle out at once, and otherwise costs a skid and its penalty', () => {
  const out = 0.65 * 0.24;
  const odds = (1 / 4) * ((0.65 * 2 * 5 + 10) / 10);
  expect(harmTo('tire')).toBeCloseTo(1 - (1 - WEAR) * (1 - 0.5 * (1 - (1 - out) / (1 + odds))), 9);
});

test('a lone driver may be worn down, felled by a wound of 4, or lose an arm to one of 3', () => {
  const worn = 2.1 / 12 / 2;
  expect(harmTo('driver')).toBeCloseTo(0.6 * worn + 0.4 * 0.3 + 0.6 * (1 - worn) * 0.4 * (1 / 3), 9);
});

test('firepower counts the driver apart from the passengers, and nobody if a house rule removes every shot', () => {
  const scenario = duel({ crew: [GUNNER, GUNNER] });
  const harm = 0.35 * (WEAR + 0.5 * 0.5);
  const { quarry, pursuer } = setUp(scenario);
  expect(firepowerOf(percentile, quarry, pursuer)).toEqual({
    driverFire: expect.closeTo(harm, 9),
    passengerFire: expect.closeTo(0.9 * harm, 9),
    range: 3,
  });
  const shots = Object.keys(percentile.actions).filter((id) => id.startsWith('shoot'));
  const peaceful = houseRuled({ actions: Object.fromEntries(shots.map((id) => [id, null])) });
  expect(firepowerOf(peaceful, quarry, pursuer)).toEqual({ driverFire: 0, passengerFire: 0, range: 0 });
});

test('Pedal down spares a driver only from a gun in range, and only if it decides who is at full speed', () => {
  const spared = (gap, fullSpeed) => {
    const { play, quarry, pursuer } = setUp(duel({ crew: [{ weapon: 'rifle' }] }, { gap }, { options: { fullSpeed } }));
    return sparedBySpeed(play, quarry, quarry.crew, pursuer);
  };
  expect(spared(6, 'pedal-down')).toBeGreaterThan(0);
  expect([spared(7, 'pedal-down'), spared(6, 'always')]).toEqual([0, 0]);
});
