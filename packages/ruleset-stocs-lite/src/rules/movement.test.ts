import { optionIn, vehicleIn } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { CLEAR, dice, duel, MISS, opening, PASS, play, statsOf, targetsOf } from '../duel.fixture';

const gapChanges = ({ log }) => log.filter(({ stat }) => stat === 'gap').map(({ round, to }) => ({ round, to }));

/** Rounds in which one driver rolls to begin a move and the other maintains distance throughout. */
const facesOfMove = (rounds) => [
  CLEAR,
  PASS,
  PASS,
  ...Array.from({ length: rounds - 1 }, (_, later) => (later % 2 ? [CLEAR, PASS] : [PASS])),
];

describe('moving a band', () => {
  test.each([1, 2, 3, 4])('from range %i takes that many rounds, and one roll', (gap) => {
    const chase = play(duel({}, { gap }), { rounds: gap, faces: facesOfMove(gap), choices: ['move-band'] });
    expect(gapChanges(chase)).toEqual([{ round: gap, to: gap + 1 }]);
  });

  test('beyond range 5 the quarry has escaped', () => {
    const chase = play(duel({}, { gap: 5 }), { rounds: 5, faces: [...facesOfMove(4), CLEAR], choices: ['move-band'] });
    expect(vehicleIn(chase, 'p').status).toBe('dropped');
    expect(chase.state).toMatchObject({ outcome: 'escaped', round: 5 });
  });

  test.each([
    [['maintain', 'move-band'], 1],
    [['maintain', 'give-ground'], 3],
    [['give-ground'], 1],
  ])('from range 2, %j leads to range %i', (choices, to) => {
    const chase = play(duel({}, { gap: 2 }), { rounds: 2, faces: facesOfMove(2), choices });
    expect(gapChanges(chase)).toEqual([{ round: 2, to }]);
  });

  test('the quarry’s move takes, for each pursuer, as many rounds as that pursuer’s band', () => {
    const [quarry, near] = duel({}, { gap: 1 }).vehicles;
    const chase = play(
      { vehicles: [quarry, near, { ...near, id: 'mid', gap: 3 }, { ...near, id: 'far', gap: 5 }] },
      { rounds: 5, faces: dice(3 + 4 * 4 + 3, PASS), choices: ['move-band'] },
    );
    expect(chase.log.filter(({ stat }) => stat === 'gap' || stat === 'status')).toMatchObject([
      { round: 1, vehicle: 'p', to: 2 },
      { round: 3, vehicle: 'mid', to: 4 },
      { round: 5, vehicle: 'far', to: 'dropped' },
    ]);
  });

  test('a second move does not hurry the first', () => {
    const [quarry, near] = duel({}, { gap: 1 }).vehicles;
    const chase = opening({ vehicles: [quarry, near, { ...near, id: 'far', gap: 5 }] }, dice(30, PASS));
    while (chase.state.round < 5) {
      const option = chase.prompt.vehicle === 'q' ? 'move-band' : 'maintain';
      chase.answer(chase.prompt.type === 'round' ? {} : { option });
    }
    expect(chase.state.vehicles.slice(1)).toMatchObject([{ gap: 3 }, { gap: 5, status: 'running' }]);
  });

  test('a move survives a crash check', () => {
    const scenario = duel({}, { gap: 2 }, { options: { conditionsEveryRound: true } });
    const chase = play(scenario, { rounds: 2, faces: [CLEAR, PASS, PASS, 20, 4, PASS, PASS], choices: ['move-band'] });
    expect(gapChanges(chase)).toEqual([{ round: 2, to: 3 }]);
  });

  test('nobody closes past range 1', () => {
    expect(optionIn(opening(duel({}, { gap: 1 })), 'give-ground').blocked).toMatch(/no band nearer/);
  });
});

describe('ramming and tailing need range 1 at the start of the round', () => {
  test('range 2 will not do, until the referee changes it', () => {
    const chase = opening(duel({}, { gap: 2 }));
    for (const id of ['ram:p', 'tail:p'])
      expect(optionIn(chase, id).blocked).toBe('The round must have begun at range 1.');
    chase.edit({ type: 'vehicle', vehicle: 'p', gap: 1 });
    for (const id of ['ram:p', 'tail:p']) expect(optionIn(chase, id).blocked).toBeUndefined();
  });

  test('a quarry that pulls away this round can still be rammed, but not tailed', () => {
    const chase = opening(duel({}, { gap: 1 }), [CLEAR, PASS]);
    chase.answer({ option: 'move-band' });
    expect(optionIn(chase, 'ram:q').blocked).toBeUndefined();
    expect(optionIn(chase, 'tail:q').blocked).toBe('The range is no longer 1.');
  });

  test('a pursuer that arrives this round cannot be rammed yet', () => {
    const scenario = duel({}, { gap: 2, crew: [{ stats: { dex: 11 } }] });
    const chase = play(scenario, { faces: [CLEAR, PASS, PASS], choices: ['move-band'] });
    chase.answer({});
    expect(vehicleIn(chase, 'p').gap).toBe(1);
    expect(optionIn(chase, 'ram:p').blocked).toMatch(/must have begun/);
  });
});

describe('tailing', () => {
  const still = { currentAgility: 0 };
  const weapons = [{ name: 'cannon', fixed: true }, { name: 'turret' }];

  test('the target cannot fire fixed weapons at its tail, and fires others at −10', () => {
    const scenario = duel({ stats: { ...still, weapons } }, { gap: 1, stats: still, crew: [{ stats: { dex: 11 } }] });
    const chase = opening(scenario, [CLEAR, PASS, PASS, MISS]);
    for (const option of ['tail:q', 'maintain']) chase.answer({ option });
    expect(optionIn(chase, 'fire:p:1').blocked).toMatch(/fixed weapon/);
    chase.answer({ option: 'fire:p:2' });
    expect(targetsOf(chase, 'shot')).toEqual([10 + 5 - 10]);
  });

  test.each([
    ['tail:q', 50],
    ['maintain', 100],
  ])('after %s, a shot meets AV %i of an armoured car’s 100', (action, av) => {
    const { log } = play(duel({ kind: 'armored-car' }, { gap: 1, crew: [{ weapon: 'pistol' }] }), {
      faces: [CLEAR, PASS, PASS, PASS, dice(2)],
      choices: ['maintain', action, 'shoot:q'],
    });
    expect(log.find(({ key }) => key === 'deflected').values.av).toBe(av);
  });

  test.each(['move-band', 'tail:p'])('the target shakes it off with %s', (answer) => {
    const scenario = duel({}, { gap: 1, crew: [{ stats: { dex: 11 } }] });
    const faces = [CLEAR, PASS, PASS];
    expect(statsOf(play(scenario, { faces, choices: ['tail:q'] }), 'p').tailing).toBe('q');
    expect(statsOf(play(scenario, { faces, choices: ['tail:q', answer] }), 'p').tailing).toBe('');
  });
});
