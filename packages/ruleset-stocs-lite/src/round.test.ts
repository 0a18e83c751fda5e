import { simulate } from '@chasekit/core';
import { checksIn, duel as plainDuel, vehicleIn } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { scenarioFile } from '../../../scenarios/read.fixture';
import {
  CLEAR,
  calc,
  dice,
  duel,
  MISS,
  mildCrash,
  opening,
  PASS,
  play,
  statsOf,
  TORSO,
  targetsOf,
  woundsOf,
} from './duel.fixture';
import stocsLite, { aam } from './index';

const HIRED_THUGS = scenarioFile('stocs-lite');
const LEFT_ARM = 2;
const ENGINE = 5;

const UP_TO_THE_CRASH = [
  [1, 6, 8, 5],
  [9, 7],
  [12, 11, 12],
];
const CHOICES = ['move-band', 'move-band', 'maintain', 'maintain'];

const rollsIn = ({ log }, key) => log.filter((event) => event.type === 'roll' && event.key === key);

describe('the source’s worked example', () => {
  // The source gives the first thug's dice and the car's total. The other faces are ours.
  const chase = play(HIRED_THUGS, {
    rounds: 3,
    choices: CHOICES,
    faces: [
      ...UP_TO_THE_CRASH,
      [8, 4, 9, 2, 6, LEFT_ARM, TORSO, TORSO],
      [3, 3, 3, 3, TORSO, TORSO, TORSO],
      [8, 7, 6, 6, 6, 6, 5, 5],
      [4, 14],
      [ENGINE, 8],
    ],
  });
  const thugs = vehicleIn(chase, 'thugs');

  test('every roll has its target number and its result', () => {
    const rolls = checksIn(chase).map(({ round, vehicle, key, total, faces, values }) => [
      round,
      vehicle,
      key,
      total,
      faces[0],
      values.result.key,
    ]);
    expect(rolls).toEqual([
      [1, 'larry', 'move-band', 15, 6, 'result.success'],
      [1, 'thugs', 'move-band', 5, 8, 'result.failure'],
      [1, 'thugs', 'crash-check', 5, 5, 'result.exact-success'],
      [2, 'thugs', 'crash-check', 10, 9, 'result.success'],
      [2, 'thugs', 'maintain', 10, 7, 'result.success'],
      [3, 'thugs', 'maintain', 5, 11, 'result.failure'],
      [3, 'thugs', 'crash-check', 5, 12, 'result.failure'],
      [3, 'thugs', 'panic', 10 - 5, 4, 'result.success'],
      [3, 'thugs', 'panic', 10 - 5, 14, 'result.failure'],
    ]);
  });

  test('conditions are rolled in rounds 1 and 3', () => {
    expect(rollsIn(chase, 'conditions')).toMatchObject([
      { round: 1, faces: [1] },
      { round: 3, faces: [12] },
    ]);
  });

  test('the range stays at 3 until Larry’s move ends in round 3', () => {
    expect(chase.log.filter(({ stat }) => stat === 'gap')).toMatchObject([{ round: 3, from: 3, to: 4 }]);
  });

  test('each thug takes 4d10 and the car 8d10', () => {
    expect(rollsIn(chase, 'crash-injury').map(({ faces }) => faces.length)).toEqual([4, 4]);
    expect(rollsIn(chase, 'roll-again')).toMatchObject([{ crew: 'thugs.1', faces: [6] }]);
    expect(rollsIn(chase, 'crash-damage').map(({ faces }) => faces.length)).toEqual([8]);
  });

  test('the first thug takes 29, as three wounds of 10, for AAM 5', () => {
    expect(woundsOf(chase, 'thugs')).toEqual([29, 12]);
    expect(chase.log.find(({ key }) => key === 'wounds').values).toMatchObject({ count: 3, each: 10 });
    expect(aam(thugs.crew[0].stats)).toBe(5);
    expect(chase.text(chase.log.find(({ key }) => key === 'wounds'))).toBe(
      'First thug (Thugs) takes 29 damage in 3 wounds (left arm, torso, torso): AAM −5 in all',
    );
  });

  test('49 damage is VAM 7, and the engine hit leaves Agility 8', () => {
    expect(chase.log.find(({ key }) => key === 'hit').values).toMatchObject({ damage: 49, av: 6, dl: 6, vam: 7 });
    expect(thugs.stats).toMatchObject({ vam: 7, maxAgility: 8, currentAgility: 0 });
  });

  test('the repair costs 14% of the price', () => {
    expect(thugs.stats.repairPercent).toBe(14);
    const garage = duel({ stats: { ...thugs.stats, price: 12_000 } });
    expect(calc('repair', {}, [], garage).result).toEqual({ percent: 14, cost: 1_680 });
  });

  test('Larry and Mo get away', () => {
    expect(thugs.status).toBe('stopped');
    expect(chase.state).toMatchObject({ outcome: 'escaped', round: 3 });
  });

  test('with the obstacle counted, as by default, the last target is 0 and the dice are 8d10 and 15d10', () => {
    const thug = [...dice(8), ...dice(3, TORSO)];
    const strict = play(
      { ...HIRED_THUGS, options: {} },
      { rounds: 3, choices: CHOICES, faces: [...UP_TO_THE_CRASH, thug, thug, dice(15), [PASS, PASS]] },
    );
    expect(targetsOf(strict, 'crash-check')).toEqual([5, 10, 0]);
    expect(rollsIn(strict, 'crash-injury').map(({ faces }) => faces.length)).toEqual([8, 8]);
    expect(rollsIn(strict, 'crash-damage').map(({ faces }) => faces.length)).toEqual([15]);
  });
});

describe('the order of play', () => {
  const actors = (chase) => checksIn(chase).map(({ crew }) => crew);

  test('everyone acts at their own DEX', () => {
    const scenario = duel(
      { crew: [{ stats: { dex: 9 } }, { weapon: 'rifle', stats: { dex: 14 } }] },
      { crew: [{ stats: { dex: 12 } }] },
    );
    expect(actors(play(scenario, { faces: [CLEAR, MISS, PASS, PASS], choices: ['shoot:p'] }))).toEqual([
      'q.2',
      'p.1',
      'q.1',
    ]);
  });

  test('on equal DEX the quarry is first, wherever the scenario lists it', () => {
    const scenario = { vehicles: duel().vehicles.reverse() };
    expect(actors(play(scenario, { faces: [CLEAR, PASS, PASS] }))).toEqual(['q.1', 'p.1']);
  });

  test('a quarry must still maintain distance in the round in which a quicker pursuer crashes', () => {
    const scenario = duel({}, { stats: { av: 30 }, crew: [{ stats: { dex: 11 } }] });
    const chase = play(scenario, { faces: [CLEAR, 16, 11, mildCrash(4, 8), 15] });
    expect(checksIn(chase, 'maintain')).toMatchObject([{ vehicle: 'p' }, { vehicle: 'q', total: 15 }]);
    expect(chase.state.outcome).toBe('escaped');
  });

  test.each(['normal', 'scary'])('in %s terrain, DEX 15 does a quarry no worse than DEX 5', (terrain) => {
    const [quick, slow] = [15, 5].map((dex) => {
      const scenario = plainDuel({ crew: [{ stats: { dex } }] }, {}, { scene: { terrain } });
      return simulate(stocsLite, scenario, { runs: 3_000, seed: 1 }).outcomes.escaped;
    });
    expect(quick.high).toBeGreaterThan(slow.share);
  });

  test('a driver may cross to another vehicle in the middle of a choice', () => {
    const chase = opening(duel({ crew: [{}] }, { crew: [{}, { player: true }] }));
    chase.answer({ option: 'change-agility' });
    chase.edit({ type: 'move-crew', crew: 'q.1', vehicle: 'p' });
    while (chase.prompt) chase.answer(chase.suggest());
    expect(chase.state.outcome).toBe('caught');
  });

  test('an unarmed passenger has a turn only as a player', () => {
    const { log } = play(duel({ crew: [{}, {}, { player: true }] }), { faces: [CLEAR, PASS, PASS] });
    expect(log.filter(({ type }) => type === 'choice').map(({ crew }) => crew)).toEqual(['q.1', 'q.3', 'p.1']);
  });

  test('a failing engine stops the vehicle at the end of its last round', () => {
    const failing = duel({ stats: { engineRounds: 2 } });
    expect(play(failing, { faces: [CLEAR, PASS, PASS] }).state.outcome).toBeNull();
    const chase = play(failing, { rounds: 2, faces: [CLEAR, dice(4, PASS)] });
    expect(statsOf(chase).engineDead).toBe(true);
    expect(chase.state.outcome).toBe('caught');
  });
});

test('fatigue takes 1 off the drivers’ rolls for each round past the option', () => {
  const chase = play(duel({}, {}, { options: { fatigueAfter: 1 } }), { rounds: 3, faces: dice(8, PASS) });
  expect(targetsOf(chase)).toEqual([15, 15, 14, 14, 13, 13]);
});
