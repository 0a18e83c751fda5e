import { expect, test } from 'vitest';
import { advise, balance, extendRuleset, loadChase, simulate, startChase, switchRuleset } from '../index';
import { answerAll, duel, errorOf, scripted, toy } from '../toy.fixture';

const house = { id: 'house', name: 'House' };

test.each([
  ['manaul', 'manual', (slip) => startChase(toy, duel(), slip)],
  ['die', 'dice', (slip) => loadChase(toy, scripted([]).save(), slip)],
  ['secrect', 'secret', (slip) => scripted([1]).apply('check', { vehicle: 'q' }, slip)],
  ['Auto', 'auto', (slip) => scripted([]).control(slip)],
  ['re-roll', 'reroll', (slip) => answerAll(scripted([]), 'go').undo(slip)],
  ['histroy', 'history', (slip) => scripted([]).save(slip)],
  ['message', 'messages', (slip) => switchRuleset(scripted([]), toy, slip)],
  ['run', 'runs', (slip) => simulate(toy, duel(), slip)],
  ['sede', 'seed', (slip) => advise(answerAll(scripted([]), 'go'), slip)],
  ['escapes', 'escape', (slip) => balance(toy, duel(), slip)],
  ['afterround', 'afterRound', (slip) => extendRuleset(toy, { ...house, ...slip })],
  ['sugest', 'suggest', (slip) => extendRuleset(toy, { ...house, actions: { nitro: { play() {}, ...slip } } })],
])('the option %s is refused as a slip for %s', (wrong, right, call) => {
  expect(errorOf(() => call({ [wrong]: true }))).toMatchObject({
    code: 'invalid-input',
    message: `"${wrong}" is not a known option; the nearest is "${right}".`,
  });
});

test('a host’s own extras are passed over', () => {
  expect(simulate(toy, duel(), { runs: 3, run: 1, channel: 'tavern' }).runs).toBe(3);
});

test('a seed among the options lies over the scenario’s', () => {
  expect(startChase(toy, duel({}, {}, { seed: 'written' }), { seed: 'given' }).save().dice.seed).toBe('given');
});
