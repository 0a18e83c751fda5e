import { parseScenario } from '@chasekit/core';
import { checksIn, optionIn, vehicleIn } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { calc, damageIn, duel, firstTurn, notesIn, PASS, playRound } from '../duel.fixture';
import nova, { IMPAIRMENTS, impaired, systemDamageResult } from '../index';

test.each([
  [1, 'unaffected', 'unaffected'],
  [2, 'temporary', 'temporary'],
  [3, 'moderate', 'destroyed'],
  [4, 'moderate', 'destroyed'],
  [5, 'severe', 'destroyed'],
  [6, 'destroyed', 'destroyed'],
])('a %i is %s, and %s on top of lasting damage', (roll, first, further) => {
  const befores = ['unaffected', 'temporary', 'moderate', 'severe'];
  expect(befores.map((before) => systemDamageResult(roll, before))).toEqual([first, first, further, further]);
});

test.each([
  ['unaffected', 200, 0],
  ['temporary', 100, 1],
  ['moderate', 140, 1],
  ['severe', 50, 2],
  ['destroyed', 0, 0],
])('%s leaves %i of 200, at +%i', (damage, left, penalty) => {
  expect([impaired(200, IMPAIRMENTS[damage]), IMPAIRMENTS[damage].penalty]).toEqual([left, penalty]);
});

describe('the engine', () => {
  test('moderate damage takes 30% off both speeds and the Acceleration', () => {
    const chase = firstTurn(duel({ stats: { currentSpeed: 75, systemDamage: [{ damage: 'moderate' }] } }));
    expect(optionIn(chase, 'floor-it').text).toBe('Floor it to 96 km/h');
    expect(optionIn(chase, 'cruise').text).toContain('70 km/h');
    expect(chase.view.vehicles[0].badges).toContain('engine: moderate damage');
    const slowed = calc('system-damage', {}, [3], duel({ stats: { currentSpeed: 180 } }));
    expect(vehicleIn(slowed, 'q').stats.currentSpeed).toBe(126);
  });

  test('a destroyed one halts the vehicle with no accident', () => {
    const run = calc('system-damage', {}, [4], duel({ stats: { systemDamage: [{ damage: 'severe' }] } }));
    expect(vehicleIn(run, 'q')).toMatchObject({ status: 'stopped', stats: { currentSpeed: 0, currentResilience: 12 } });
  });

  test('a malfunction halves it for D6 rounds', () => {
    const run = calc('system-damage', {}, [2, 4]);
    expect(vehicleIn(run, 'q').stats).toMatchObject({ currentSpeed: 90, malfunctions: [{ rounds: 4 }] });
    const scenario = duel({ stats: { malfunctions: [{ rounds: 2 }] } }, { stats: { maxSpeed: 90, cruiseSpeed: 90 } });
    const chase = playRound(scenario, { rounds: 3, choices: ['floor-it'] });
    expect(chase.log.find(({ option }) => option === 'floor-it').round).toBe(3);
    expect(notesIn(chase, 'malfunction-over')).toMatchObject([{ round: 2 }]);
  });

  test.each([
    ['moderate', 90],
    ['severe', 45],
  ])('a malfunction on top of %s damage leaves a top speed of %i', (damage, speed) => {
    const run = calc('system-damage', {}, [2, 1], duel({ stats: { currentSpeed: 180, systemDamage: [{ damage }] } }));
    expect(vehicleIn(run, 'q').stats.currentSpeed).toBe(speed);
  });
});

describe('weapons and devices', () => {
  const weapons = [{ name: 'launcher', damage: 4, damageTarget: 3, explosive: true }, { name: 'gun' }];
  const fitted = (systemDamage = []) => duel({ stats: { weapons, devices: [{ name: 'radar' }], systemDamage } });

  test('the random system is any that is not destroyed yet', () => {
    const picked = (face, scenario) => calc('system-damage', {}, [face, 1], scenario).result.system;
    expect([1, 2, 3, 4].map((face) => picked(face, fitted()))).toEqual(['engine', 'launcher', 'gun', 'radar']);
    expect(picked(2, fitted([{ system: 'launcher', damage: 'destroyed' }]))).toBe('gun');
  });

  test('only an explosive weapon deals its damage to the vehicle when destroyed', () => {
    const run = calc('system-damage', { system: 'launcher' }, [6, [3, 3, 3, 2]], fitted());
    expect(vehicleIn(run, 'q').stats.currentResilience).toBe(12 - 3);
    expect(damageIn(calc('system-damage', { system: 'gun' }, [6], fitted()))).toEqual([]);
  });

  test('a damaged device adds its penalty to a check, and a destroyed one is refused', () => {
    const scan = (damage, faces) =>
      calc('check', { skill: 'reaction', system: 'radar' }, faces, fitted([{ system: 'radar', damage }]));
    expect(checksIn(scan('severe', [6, 6]))[0].total).toBe(4 + 2);
    expect(() => scan('destroyed', [])).toThrow('The system "radar" of Q is destroyed.');
  });

  test('engine damage counts once on a driving check that names it', () => {
    const scenario = duel({ stats: { currentSpeed: 50, systemDamage: [{ damage: 'moderate' }] } });
    expect(checksIn(calc('check', { system: 'engine' }, [PASS], scenario))[0].total).toBe(4 + 1);
  });

  test.each([
    [{ systemDamage: [{ system: 'engin', damage: 'severe' }] }, 'names "engin"'],
    [{ systemDamage: [{ damage: 'severe' }, { damage: 'moderate' }] }, 'names "engine" twice'],
    [{ devices: [{ name: 'engine' }] }, 'two systems named "engine"'],
  ])('%j is refused', (stats, fault) => {
    expect(() => parseScenario(nova, duel({ stats }))).toThrow(fault);
  });
});
