import { extendRuleset, seededDice, startChase } from '@chasekit/core';
import { duel, playScript, runScript } from '@chasekit/testkit';
import shadowrun from './index';

/** Two Americars unless told otherwise, 60 m apart at speed 60: 4 dice at TN 4, Acceleration 8, rating 105, Body 3. */
export { duel };

export const withPursuer = (scenario, pursuer) => ({
  ...scenario,
  vehicles: [...scenario.vehicles, { id: 'p2', side: 'pursuer', ...pursuer }],
});

export const at = (currentSpeed, stats = {}) => ({ stats: { currentSpeed, ...stats } });

export const driver = (stats) => ({ crew: [{ stats }] });

/** `count` dice of which `fives` show a 5, and the rest a 2. */
export const dice = (count, fives = 0) => Array.from({ length: count }, (_, index) => (index < fives ? 5 : 2));

/** `count` dice of which `elevens` show a 6 and then a 5, and the rest a 2. */
export const highDice = (count, elevens) => [
  ...dice(count, elevens).map((face) => (face === 5 ? 6 : face)),
  ...dice(elevens, elevens),
];

export const termsOf = ({ terms }) => Object.fromEntries(terms.map(({ key, value }) => [key, value]));

export const withHouseRule = (changes) => extendRuleset(shadowrun, { id: 'house', name: 'House', ...changes });

export const doubled = (usual, ...given) => 2 * usual(...given);

export const playRound = (scenario, script) =>
  playScript(shadowrun, scenario, { otherwise: ['hold', 'wait'], ...script });

/** A chase at its first choice. */
export function atFirstTurn(scenario, source = seededDice(1)) {
  const chase = startChase(shadowrun, scenario, { dice: source });
  chase.answer({});
  return chase;
}

export const calc = (procedure, input, faces, scenario = duel()) =>
  runScript(shadowrun, scenario, { procedure, input, faces });
