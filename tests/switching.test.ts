import { loadChase, switchRuleset } from '@chasekit/core';
import { stateProblems } from '@chasekit/core/forms';
import { play, playthroughs } from '@chasekit/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import redline from '../examples/redline/src/index';
import { finish, RULESETS } from './rulesets.fixture';

const ALL = [...RULESETS, redline];

/** Half of each ruleset's coarsest step in a gap that it starts from its defaults. */
const GAP_TOLERANCE = {
  'electric-state': 1 / 8,
  'stocs-lite': 1 / 8,
  percentile: 1 / 18,
  nova: 1 / 320,
  redline: 1 / 48,
};
/** Shadowrun's span is the line of sight. */
const SIGHT = { open: 240, normal: 120, restricted: 100, tight: 80 };
const gapTolerance = ({ id }, { scene }) => (id === 'shadowrun' ? 0.5 / SIGHT[scene.terrain] : GAP_TOLERANCE[id]);
/** One point of the frailest thing: a motorcycle's Hull of 4, a boat's six steps of Agility, a tenth of a monitor. */
const CONDITION_TOLERANCE = {
  'electric-state': 1 / 4,
  'stocs-lite': 1 / 6,
  percentile: 1 / 12,
  shadowrun: 1 / 10,
  nova: 1 / 6,
  redline: 1,
};

/** A runner has three steps of Agility, and a mount five. */
const conditionTolerance = ({ id }, { kind }) =>
  (id === 'stocs-lite' && { foot: 1 / 3, mount: 1 / 5 }[kind]) || CONDITION_TOLERANCE[id];

const identity = ({ round, outcome, vehicles }) => ({
  round,
  outcome,
  vehicles: vehicles.map(({ id, name, side, kind, follows, status, crew }) => ({
    vehicle: [id, name, side, kind, follows, status],
    crew: crew.map(({ id, name, skill, player, status, weapon }) => [id, name, skill, player, status, weapon?.kind]),
  })),
});

function expectCarriedOver(old, to) {
  const before = old.save();
  const { chase } = switchRuleset(old, to);
  expect(old.save()).toEqual(before);
  expect(identity(chase.state)).toEqual(identity(old.state));
  expect(stateProblems(to, chase.state)).toEqual([]);
  expect(chase.log.slice(0, -1).map((event) => chase.text(event))).toEqual(old.log.map((event) => old.text(event)));
  for (const [place, was] of old.view.vehicles.entries()) {
    const is = chase.view.vehicles[place];
    expect(Math.abs((is.gap?.fraction ?? 0) - (was.gap?.fraction ?? 0))).toBeLessThanOrEqual(
      gapTolerance(to, chase.state) + 1e-9,
    );
    for (const [then, now] of [[was, is], ...was.crew.map((person, seat) => [person, is.crew[seat]])]) {
      // Some rules give a wreck or a casualty no condition at all.
      if (now.status === 'wrecked' || now.status === 'out') continue;
      expect(Math.abs(now.condition - then.condition)).toBeLessThanOrEqual(conditionTolerance(to, now));
    }
  }
  return chase;
}

const PAIRS = ALL.flatMap((from) => ALL.filter((to) => to !== from).map((to) => [from.id, to.id, from, to]));

test.each(PAIRS)(
  'any chase switches from %s to %s, between rounds or in one, and then saves and ends',
  (_, __, from, to) => {
    const property = fc.property(playthroughs(from), (playthrough) => {
      let switched = null;
      play(from, playthrough, {
        at(chase) {
          const isBetweenRounds = chase.prompt?.type === 'round' || !chase.prompt;
          if (!isBetweenRounds && chase.log.length % 4 > 0) return;
          const isWaiting = chase.log.some(
            ({ key, round }) => key === 'referee.deferred' && round === chase.state.round,
          );
          if (isBetweenRounds || !isWaiting) switched = expectCarriedOver(chase, to);
          else expect(stateProblems(to, switchRuleset(chase, to).chase.state)).toEqual([]);
        },
      });
      expect(loadChase(to, switched.save()).state).toEqual(switched.state);
      const start = play(from, { ...playthrough, moves: [] });
      while (start.canUndo && start.state.round > 2) start.undo();
      start.undo();
      expect(finish(switchRuleset(start, to).chase).state.outcome).not.toBeNull();
    });
    fc.assert(property, { numRuns: 8, seed: 1 });
  },
);
