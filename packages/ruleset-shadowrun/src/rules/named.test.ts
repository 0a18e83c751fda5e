import { describeEvent, loadChase, scriptedDice, seededDice, startChase } from '@chasekit/core';
import { checksIn, optionIn, playScript, runScript, vehicleIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { at, dice, doubled, driver, duel, highDice, termsOf, withHouseRule, withPursuer } from '../duel.fixture';
import shadowrun from '../index';

const withRules = (rules) => withHouseRule({ rules });
const story = ({ log }) => log.map((event) => describeEvent(shadowrun, event)).join('\n');
const otherwise = ['hold', 'wait'];
const twiceThePower = (usual, ...given) => ({ ...usual(...given), power: 2 * usual(...given).power });

function atFirstTurn(ruleset, scenario) {
  const chase = startChase(ruleset, scenario, { dice: scriptedDice([]) });
  chase.answer({});
  return chase;
}

test('crashDamage is what a crash deals, in play, from a hazard and in the procedure, and the log shows it', () => {
  const house = withRules({ crashDamage: (usual, speed) => ({ ...twiceThePower(usual, speed), level: 'serious' }) });
  const crash = [dice(3), dice(3)];
  const runs = [
    playScript(house, duel(), { faces: [[1, 1, 1, 1], dice(4), ...crash], choices: ['accelerate'], otherwise }),
    runScript(house, duel(at(120)), { procedure: 'hazard', input: { vehicle: 'q' }, faces: [dice(8), ...crash] }),
    runScript(house, duel(), { procedure: 'crash', input: { vehicle: 'q' }, faces: crash }),
  ];
  for (const run of runs) {
    expect(story(run)).toContain('Q, resisting Serious damage of Power 12');
    expect(vehicleIn(run, 'q').stats.damage).toBe(6);
  }
});

test('ramDamage is what a ram deals, in play and in the procedure, and the log shows it', () => {
  const house = withRules({ ramDamage: twiceThePower });
  const scenario = duel(at(60, { body: 4 }), { gap: 0, ...at(60, { body: 4 }) });
  // The target's four 5s would have shrugged off the usual Power of 3.
  const faces = [highDice(4, 1), dice(4, 4), dice(3), dice(4, 4), highDice(4, 1)];
  const input = { vehicle: 'p', target: 'q' };
  const runs = [
    playScript(house, scenario, { faces, choices: ['ram-front:q'], otherwise }),
    runScript(house, scenario, { procedure: 'ram', input, faces }),
  ];
  for (const run of runs) {
    expect(story(run)).toContain('Q, resisting Moderate damage of Power 6');
    expect(story(run)).toContain('P, resisting Moderate damage of Power 2');
    expect(vehicleIn(run, 'q').stats.damage).toBe(3);
  }
});

test('a changed row of the manoeuvre table is in the chance shown, the roll, the log and the procedure', () => {
  const house = withRules({ manoeuvreModifier: (usual, id) => (id === 'accelerate' ? 1 : usual(id)) });
  expect(optionIn(atFirstTurn(house, duel()), 'accelerate').chance).toBeCloseTo(1 - (4 / 6) ** 4);
  const chase = playScript(house, duel(), { faces: [4, 4, 4, 5], choices: ['accelerate'], otherwise });
  expect(story(chase)).toContain('Handling 4 + accelerating 1 = TN 5');
  expect(vehicleIn(chase, 'q').stats.currentSpeed).toBe(60 + 8);
  expect(runScript(house, duel(), { procedure: 'target-number' }).result.targetNumber).toBe(5);
});

test('a crash test takes nothing from the first table, whatever its rows hold', () => {
  const house = withRules({ manoeuvreModifier: () => 3, trafficModifier: () => 3 });
  const scenario = duel({}, {}, { scene: { traffic: 'light' } });
  const run = runScript(house, scenario, { procedure: 'crash-test', faces: dice(4, 1) });
  expect(checksIn(run)[0].total).toBe(4);
});

test.each([
  ['speedModifier', 'speed', 2 * 1],
  ['terrainModifier', 'terrain', 2 * 2],
  ['weatherModifier', 'weather', 2 * 1],
  ['trafficModifier', 'traffic', 2 * 5],
  ['closingSpeed', 'traffic', (2 * 50) / 10],
  ['vcrModifier', 'vcr', 2 * -2],
  ['autonavModifier', 'autonav', 2 * 2],
  ['damageModifier', 'damage', 2 * 1],
  ['woundModifier', 'wounds', 2 * 2],
])('a driving roll shows a doubled %s', (rule, term, value) => {
  const quarry = { ...at(110, { autonavOn: true, damage: 1 }), ...driver({ vcr: 1, wounds: 3 }) };
  const scene = { terrain: 'tight', weather: 'rain', traffic: 'heavy', trafficSpeed: 60 };
  const run = runScript(withRules({ [rule]: doubled }), duel(quarry, {}, { scene }), {
    procedure: 'check',
    faces: dice(4),
  });
  expect(termsOf(checksIn(run)[0])[term]).toBe(value);
});

test('hiding follows its rules', () => {
  const house = withRules({ hidingTarget: () => 5, signatureBonus: doubled });
  const scenario = duel({}, { gap: 130 });
  expect(optionIn(atFirstTurn(house, scenario), 'hide').chance).toBeCloseTo(1 - (4 / 6) ** 4);
  const chase = playScript(house, scenario, { faces: [[5, 5, 4, 4], 5], choices: ['hide'] });
  expect(checksIn(chase).map(termsOf)).toEqual([{ base: 5 }, { signature: 2, stealth: 4 }]);
});

test('a shot follows its rules', () => {
  const house = withRules({ rangeTarget: () => 5, gunfireDamage: (_, weapon) => weapon, boxesFilled: doubled });
  const scenario = duel({ crew: [{ weapon: 'pistol' }] }, at(50));
  expect(optionIn(atFirstTurn(house, scenario), 'shoot:p').chance).toBeCloseTo(1 - (4 / 6) ** 4);
  const chase = playScript(house, scenario, { faces: [dice(4, 1), dice(3)], choices: ['shoot:p'], otherwise });
  expect(story(chase)).toContain('P, resisting Moderate damage of Power 9');
  expect(vehicleIn(chase, 'p').stats.damage).toBe(2 * 3);
});

test('no text says half or double where a house rule does not', () => {
  const third = (_, speed) => speed / 3;
  const slowing = { speedAfterReversal: third, speedAfterRearRam: third, speedAfterSwerve: third };
  const house = withRules({ ...slowing, topSpeed: () => 100 });
  const chase = atFirstTurn(house, duel(at(100)));
  expect(optionIn(chase, 'reversal').text).toBe('Double back, at speed 33');
  expect(optionIn(chase, 'ram-rear:p').text).toBe('Drop back into P, to go on at speed 33 and open a gap');
  expect(optionIn(chase, 'accelerate').blocked).toBe('The vehicle is at its top speed of 100.');
  const swerve = { procedure: 'hazard', input: { vehicle: 'q' }, faces: [dice(4), dice(4, 1)] };
  expect(story(runScript(house, duel(), swerve))).toContain('Q had to veer off, at speed 20');
  expect(story(runScript(shadowrun, duel(), swerve))).toContain('Q had to veer off, at half speed');
});

test.each([0, 0.5, 2])('with every figure multiplied by %s, a chase ends and its save opens', (factor) => {
  const scaled = (usual, ...given) => {
    const result = usual(...given);
    if (typeof result === 'number') return factor * result;
    return result?.power ? { ...result, power: factor * result.power } : result;
  };
  const house = withRules(Object.fromEntries(Object.keys(shadowrun.rules).map((name) => [name, scaled])));
  const armed = { crew: [{ weapon: 'pistol' }, { weapon: 'heavy' }, { player: true }] };
  const scenario = withPursuer(duel(armed, { gap: 0 }, { roundLimit: 8, scene: { traffic: 'light' } }), armed);
  for (const seed of [1, 2, 3]) {
    const chase = startChase(house, scenario, { dice: seededDice(seed) });
    while (chase.prompt) chase.answer(chase.suggest());
    expect(loadChase(house, chase.save()).state).toEqual(chase.state);
  }
});
