import electricState from '@chasekit/ruleset-electric-state';
import nova from '@chasekit/ruleset-nova';
import percentile from '@chasekit/ruleset-percentile';
import shadowrun from '@chasekit/ruleset-shadowrun';
import stocsLite from '@chasekit/ruleset-stocs-lite';

export const RULESETS = [electricState, stocsLite, percentile, shadowrun, nova];

export function finish(chase) {
  while (chase.prompt)
    chase.answer(chase.prompt.type === 'roll' ? { faces: Array(chase.prompt.count).fill(2) } : chase.suggest());
  return chase;
}

/** Plays on with the built-in drivers until something holds, or the chase is over. */
export function playUntil(chase, holds) {
  while (chase.prompt && !holds(chase)) chase.answer(chase.suggest());
  return chase;
}

export const vehicleIn = ({ state }, id) => state.vehicles.find((vehicle) => vehicle.id === id);
export const personIn = ({ state }, id) =>
  state.vehicles.flatMap(({ crew }) => crew).find((person) => person.id === id);
