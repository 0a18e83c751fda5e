import { advise, balance, type Ruleset, type Scenario, seededDice, startChase } from '@chasekit/core';
import { portableChase, scenarioFile } from './rulesets';
import { millisecondsFor, perSecond } from './timing';

/** Packs of one quarry and two pursuers, in which every passenger is armed. */
export const convoy = (vehicles: number, people: number): Scenario => ({
  seed: 1,
  vehicles: Array.from({ length: vehicles }, (_, place) => ({
    id: `v${place}`,
    side: place % 3 === 0 ? 'quarry' : 'pursuer',
    crew: Array.from({ length: people }, (_, seat) => (seat === 0 ? {} : { weapon: 'pistol' })),
  })),
});

/** The slowest advice at any of the first few choices. */
function adviceSeconds(ruleset: Ruleset, scenario: Scenario): number {
  const chase = startChase(ruleset, scenario);
  const times: number[] = [];
  for (; chase.prompt && times.length < 4; chase.answer(chase.suggest()))
    if (chase.prompt.type === 'choice') times.push(millisecondsFor(() => advise(chase)));
  return Math.max(...times) / 1_000;
}

/** A host that answers every choice, and reads the prompt, the view and the new events' text after each. */
function answersPerSecond(ruleset: Ruleset): number {
  const scenario = portableChase(ruleset);
  let seed = 0;
  return perSecond((chases) => {
    let answers = 0;
    for (let played = 0; played < chases; played++) {
      const chase = startChase(ruleset, scenario, { dice: seededDice(seed++) });
      for (; chase.prompt; answers++)
        JSON.stringify([chase.answer(chase.suggest()).map((event) => chase.text(event)), chase.prompt, chase.view]);
    }
    return answers;
  });
}

/** What people at a table wait for. */
export function waitsUnder(ruleset: Ruleset): Record<string, number> {
  // First, while nothing is warm.
  const advice = {
    'advice, 6 vehicles, s': adviceSeconds(ruleset, convoy(6, 2)),
    'advice, 30 of four, s': adviceSeconds(ruleset, convoy(30, 4)),
  };
  // Both escape far more often than this, so it takes the most changes.
  const tunings = ['set-piece', 'portable'].map((name) =>
    millisecondsFor(() => balance(ruleset, scenarioFile(ruleset, name), { escape: 0.35, seed: 1 })),
  );
  return {
    'an answer, ms': 1_000 / answersPerSecond(ruleset),
    ...advice,
    'slowest balance, s': Math.max(...tunings) / 1_000,
  };
}
