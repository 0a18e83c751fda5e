import { describe, expect, test } from 'vitest';
import { advise, mergeSimulations, replayRun, simulate, startChase, withLayer } from '../index';
import { answerAll, duel, errorOf, seeded, toy } from '../toy.fixture';
import { estimate } from './interval';

const contains = ({ low, high }, exact) => low <= exact && exact <= high;

// Newcombe (1998), "Two-sided confidence intervals for the single proportion", table II.
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])('the Wilson interval of %i in %i', (count, runs, low, high) => {
  expect(estimate(count, runs)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

// The quarry is one success from escape, and the pursuer never succeeds: its length is geometric with a chance of ½.
const brink = duel({}, { gap: 4, crew: [{ stats: { skill: 0 } }] }, { roundLimit: 3 });

describe('simulate', () => {
  test('gives intervals that hold the exact chance 95 times in 100', () => {
    const batches = Array.from({ length: 400 }, (_, seed) => simulate(toy, brink, { runs: 300, seed }));
    const held = batches.filter(({ outcomes }) => contains(outcomes.escaped, 7 / 8)).length;
    // 380 are expected, with a standard deviation of 4.4.
    expect(Math.abs(held - 380)).toBeLessThan(13);
  });

  test('counts lengths and fates', () => {
    const { outcomes, lengths, vehicles, totalRounds, runs } = simulate(toy, brink, { runs: 40_000, seed: 1 });
    expect([outcomes.escaped.count + outcomes.stalemate.count, outcomes.caught.count]).toEqual([runs, 0]);
    expect(totalRounds / runs).toBeCloseTo(1 / 2 + 2 / 4 + 3 / 4, 1);
    expect([lengths.p90, lengths.histogram.map(({ rounds }) => rounds)]).toEqual([3, [1, 2, 3]]);
    expect(vehicles[1].statuses.dropped).toEqual(outcomes.escaped);
  });

  test('gives batches that merge, in any order, to the same result', () => {
    const batch = (firstRun, runs) => simulate(toy, duel(), { seed: 'x', firstRun, runs });
    expect(mergeSimulations([batch(70, 30), batch(0, 1), batch(1, 69)])).toEqual(batch(0, 100));
    expect(() => mergeSimulations([batch(0, 10), batch(5, 10)])).toThrow('neither overlap nor leave a gap');
    expect(() => mergeSimulations([batch(0, 10), { ...batch(10, 10), seed: 'y' }])).toThrow(
      'share their chase and their seed',
    );
  });

  test('gives the median as the first length that half of the chases have reached', () => {
    const lasting = (...lengths) => {
      let run = 0;
      const playRound = ({ round, vehicles }) => {
        if (round === lengths[run]) vehicles[0].status = 'stopped';
      };
      return simulate({ ...toy, playRound }, duel(), { runs: lengths.length, each: () => run++ }).lengths;
    };
    expect(lasting(1, 2, 3, 4, 5, 6, 7, 8, 9, 10)).toMatchObject({ median: 5, p90: 9, mean: 5.5 });
    expect(lasting(9, 1, 2).median).toBe(2);
  });

  test('refuses to merge batches of other rules, or of another scenario', () => {
    const batch = (ruleset, scenario, firstRun) => simulate(ruleset, scenario, { seed: 1, runs: 5, firstRun });
    expect(() => mergeSimulations([batch(toy, duel(), 0), batch({ ...toy, id: 'other' }, duel(), 5)])).toThrow(
      '"toy" and "other"',
    );
    expect(() => mergeSimulations([batch(toy, duel(), 0), batch(toy, duel({}, { gap: 3 }), 5)])).toThrow(
      'share their chase',
    );
  });

  test('gives no turn to someone who is out, and plays no round with nobody active, just as live play', () => {
    const playRound = ({ vehicles: [car] }, table) => {
      if (table.turn({ vehicle: car, crew: car.crew[1], key: 'x', options: [{ id: 'stop' }] }) || !table.isActive(car))
        car.status = 'stopped';
    };
    const shareOf = (outcome, scenario) =>
      simulate({ ...toy, playRound }, scenario, { runs: 3 }).outcomes[outcome].share;
    expect(shareOf('stalemate', duel({ crew: [{}, { status: 'out' }] }))).toBe(1);
    expect(shareOf('escaped', duel({ crew: [{}, {}] }, { status: 'dropped' }))).toBe(1);
  });

  test('keeps what a rule does to the options out of later runs', () => {
    const playRound = ({ options, vehicles }) => {
      vehicles[0].status = options.gritty ? 'stopped' : 'escaped';
      options.gritty = true;
    };
    expect(simulate({ ...toy, playRound }, duel(), { runs: 5 }).outcomes.escaped.count).toBe(5);
  });

  test('names an async rule, and does not blame the ruleset for a host’s driver', () => {
    expect(() => simulate({ ...toy, playRound: async () => {} }, duel())).toThrow('"toy" failed: a rule is async');
    expect(errorOf(() => simulate(toy, duel(), { driver: (state) => state.no.thing })).code).toBe('host-failed');
  });

  test('takes a developer’s driver', () => {
    const driver = (_, { vehicle, options }) => (vehicle === 'q' && options[0].chance === 0.5 ? 'coast' : undefined);
    expect(simulate(toy, brink, { runs: 50, driver }).outcomes.stalemate.share).toBe(1);
    expect(errorOf(() => simulate(toy, brink, { driver: () => 'fly' })).code).toBe('invalid-answer');
  });

  test('picks up a chase in the middle of a round, with the referee’s edits, and leaves it alone', () => {
    const chase = answerAll(seeded(1, brink), 'go', 'coast');
    chase.edit({ type: 'modifier', vehicle: 'q', label: 'Stall', value: -3 });
    const before = chase.save();
    // Round 1 is lost to coasting, and round 2 to the modifier.
    expect(contains(simulate(toy, chase, { runs: 5_000, seed: 1 }).outcomes.escaped, 1 / 2)).toBe(true);
    expect(chase.save()).toEqual(before);
  });

  test.each([
    ['a scenario', () => duel(), undefined],
    ['a chase in progress', () => answerAll(seeded(), 'go', 'race'), undefined],
    ['a scenario with a driver', () => duel(), (state) => (state.round === 1 ? 'coast' : undefined)],
  ])('any run from %s can be played again with its log', (_, origin, driver) => {
    for (let run = 0; run < 20; run++) {
      const { state, log } = replayRun(toy, origin(), { seed: 7, run, driver });
      const { outcomes, totalRounds } = simulate(toy, origin(), { seed: 7, firstRun: run, runs: 1, driver });
      expect([outcomes[state.outcome].count, totalRounds, log.at(-1).type]).toEqual([1, state.round, 'outcome']);
    }
  });

  test.each([0, 1.5, '10', 1e9])('refuses %j runs', (runs) => {
    expect(() => simulate(toy, duel(), { runs })).toThrow(/^runs is /);
  });
});

const timidDriver = (table) => ({
  turn: (choice) => table.turn({ ...choice, suggest: (open) => open.find(({ id }) => id === 'coast') }),
});

describe('advise', () => {
  test('gives the chooser’s side’s chance for each open option', () => {
    const [race, coast, ...rest] = advise(answerAll(seeded(1, brink), 'go'), { runs: 5_000 });
    expect([race.option, contains(race, 7 / 8), coast.option, contains(coast, 3 / 4), rest]).toEqual([
      'race',
      true,
      'coast',
      true,
      [],
    ]);
  });

  test('counts a wrecked quarry as a pursuer’s win', () => {
    const chase = answerAll(seeded(1, duel({ stats: { hull: 4 } }, { gap: 0 }, { roundLimit: 1 })), 'go', 'coast');
    const [race, , ram] = advise(chase, { runs: 5_000 });
    expect([race.chance, ram.option, contains(ram, 1 / 2)]).toEqual([0, 'ram:q', true]);
  });

  test('counts a stopped quarry as a pursuer’s win too, and a stalemate as nobody’s', () => {
    const playRound = ({ vehicles: [quarry, pursuer] }, table) => {
      if (table.turn({ vehicle: pursuer, key: 'x', options: [{ id: 'follow' }, { id: 'block' }] }).id === 'block')
        quarry.status = 'stopped';
    };
    const chase = answerAll(startChase({ ...toy, playRound }, duel({}, {}, { roundLimit: 1 })), 'go');
    expect(advise(chase, { runs: 20 })).toMatchObject([
      { chance: 0, runs: 20 },
      { chance: 1, recommended: true },
    ]);
  });

  test('recommends another option than the driver’s only when it is clearly better', () => {
    const recommended = (chase) => advise(chase).flatMap(({ option, recommended }) => (recommended ? option : []));
    // The driver always races, which here can never succeed, so coasting is just as good.
    expect(recommended(answerAll(seeded(1, brink), 'go', 'coast'))).toEqual(['race']);
    const timid = withLayer(toy, timidDriver);
    expect(recommended(answerAll(startChase(timid, { ...brink, roundLimit: 1 }), 'go'))).toEqual(['race']);
  });

  test('neither sees nor moves the chase’s dice', () => {
    const [one, other] = [1, 2].map((seed) => answerAll(seeded(seed), 'go'));
    expect(advise(one, { runs: 200 })).toEqual(advise(other, { runs: 200 }));
    expect(one.dice.position).toBe(0);
  });

  test('needs a choice', () => {
    expect(() => advise(seeded())).toThrow('waiting at a round prompt');
  });
});

test.each([
  ['in every chase', () => true, false],
  ['in one chase of a thousand', (table) => table.roll({ key: 'luck', count: 1, sides: 1_000 })[0] === 1, false],
  ['for a round only', () => true, true],
])('a rule that takes hit points below 0 %s is refused by simulate, as it is in play', (_, happens, isMended) => {
  const playRound = ({ round, vehicles: [quarry, pursuer] }, table) => {
    if (round === 1 && happens(table)) pursuer.stats.currentHull = -5;
    if (round === 2 && isMended) pursuer.stats.currentHull = 6;
    if (round === 2) quarry.status = 'stopped';
  };
  expect(errorOf(() => simulate({ ...toy, playRound }, duel(), { seed: 1 }))).toMatchObject({
    code: 'ruleset-failed',
    message: expect.stringContaining('currentHull is -5'),
  });
});
