import {
  advise,
  type Chase,
  type ChoicePrompt,
  type Ruleset,
  type Scenario,
  seededDice,
  startChase,
  sum,
} from '@chasekit/core';
import { portableChase } from './rulesets';

const CHASES = 400;
const ADVICE_RUNS = 100;

type Policy = (chase: Chase, prompt: ChoicePrompt) => string | undefined;

const picks = seededDice('random driver');

const POLICIES: Readonly<Record<string, Policy>> = {
  random(_, { options }) {
    const open = options.filter(({ id, blocked }) => !blocked && id !== 'improvise');
    return open[sum(picks.roll({ key: 'pick', count: 1, sides: open.length }) ?? []) - 1]?.id;
  },
  'built-in': () => undefined,
  advice: (chase) => advise(chase, { runs: ADVICE_RUNS }).find(({ recommended }) => recommended)?.option,
};

/** The percentage of chases that one side wins with a policy, against built-in drivers. */
function winRate(ruleset: Ruleset, scenario: Scenario, side: string, policy: Policy): number {
  const auto = scenario.vehicles.filter((vehicle) => vehicle.side !== side).map(({ id }) => id);
  let wins = 0;
  for (let seed = 0; seed < CHASES; seed++) {
    const chase = startChase(ruleset, scenario, { dice: seededDice(seed), auto });
    for (let { prompt } = chase; prompt; { prompt } = chase) {
      const option = prompt.type === 'choice' ? policy(chase, prompt) : undefined;
      chase.answer(option === undefined ? chase.suggest() : { option });
    }
    wins += Number(chase.state.outcome === (side === 'quarry' ? 'escaped' : 'caught'));
  }
  return (100 * wins) / CHASES;
}

export function adviceWinRates(ruleset: Ruleset): Record<string, Record<string, number>> {
  const duel: Scenario = {
    vehicles: [
      { id: 'quarry', side: 'quarry', crew: [{ player: true }] },
      { id: 'pursuer', side: 'pursuer', crew: [{ player: true }] },
    ],
  };
  const rows = Object.entries({ duel, portable: portableChase(ruleset) }).flatMap(([name, scenario]) =>
    ['quarry', 'pursuer'].map((side) => [
      `${ruleset.id}, ${name}, ${side}`,
      Object.fromEntries(
        Object.entries(POLICIES).map(([label, policy]) => [label, winRate(ruleset, scenario, side, policy)]),
      ),
    ]),
  );
  return Object.fromEntries(rows);
}
