import { readFileSync } from 'node:fs';
import { extendRuleset, simulate } from '@chasekit/core';
import { describe, expect, test } from 'vitest';
import { RULESETS } from './rulesets.fixture';

// Whatever a house rule changes of any ruleset, that ruleset must still play.

const house = (base, changes) => extendRuleset(base, { id: 'house', name: 'House', ...changes });

const ARMED = [{ player: true, weapon: 'pistol' }, { weapon: 'heavy' }, { player: true }];
const SKIRMISH = {
  road: 'tight',
  roundLimit: 6,
  vehicles: [
    { id: 'van', side: 'quarry', kind: 'van', crew: ARMED },
    { id: 'patrol', side: 'pursuer', gap: 'close', crew: ARMED },
    { id: 'bike', side: 'pursuer', kind: 'motorcycle', gap: 'close' },
  ],
  script: [{ round: 2, hazard: { name: 'Crates' } }],
};

/** Takes the open options in turn, so that it does what the built-in driver never would. */
function restlessDriver() {
  let picks = 0;
  return (_, { options }) => options[picks++ % options.length].id;
}

/** The first run of a simulation is checked in full after every round. */
function playSome(ruleset) {
  const ends = [];
  const each = (state) => ends.push(structuredClone(state.vehicles));
  simulate(ruleset, SKIRMISH, { runs: 1, seed: 1, each });
  for (let seed = 0; seed < 12; seed++) simulate(ruleset, SKIRMISH, { runs: 1, seed, driver: restlessDriver(), each });
  return ends;
}

describe.each(RULESETS)('under $id', (base) => {
  const [actions, rules] = [Object.keys(base.actions ?? {}), Object.keys(base.rules ?? {})];

  test('every action has a line of help, and the README lists every named rule', () => {
    const readme = readFileSync(new URL(`../packages/ruleset-${base.id}/README.md`, import.meta.url), 'utf8');
    const [, section] = /### Named rules\n(.*?)\n##/s.exec(readme);
    expect(actions.filter((id) => !/^.{10,105}$/.test(base.actions[id].help))).toEqual([]);
    expect(rules.filter((name) => !new RegExp(`\`${name}\\b`).test(section))).toEqual([]);
  });

  test('an extension that wraps every rule and action, and changes none, changes no result', () => {
    const wrapped = house(base, {
      rules: Object.fromEntries(rules.map((name) => [name, (usual, ...given) => usual(...given)])),
      actions: Object.fromEntries(actions.map((id) => [id, (usual) => ({ ...usual })])),
    });
    expect(playSome(wrapped)).toEqual(playSome(base));
  });

  test('any one action can be removed', () => {
    for (const id of actions) expect(() => playSome(house(base, { actions: { [id]: null } })), id).not.toThrow();
  });

  test('any one action can be replaced by one that does nothing', () => {
    for (const id of actions)
      expect(() => playSome(house(base, { actions: { [id]: { play() {} } } })), id).not.toThrow();
  });

  test.each([
    ['doubled', 2],
    ['halved', 0.5],
    ['made 0', 0],
  ])('any one rule that gives a number can be %s', (_, factor) => {
    const scaled = (usual, ...given) => {
      const result = usual(...given);
      return typeof result === 'number' ? factor * result : result;
    };
    const faults = rules.flatMap((name) => {
      try {
        playSome(house(base, { rules: { [name]: scaled } }));
        return [];
      } catch (error) {
        return `${name}: ${error.message}`;
      }
    });
    expect(faults).toEqual([]);
  });
});
