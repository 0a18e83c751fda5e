import { turnOrder, type Value } from '@chasekit/core';
import type { Play } from '../play';
import { type Car, ELEMENTS } from '../schema';
import { rollD66 } from './checks';
import { rollOrCrash } from './crashes';
import { obstacleTableFrom } from './obstacle-table';
import { drivingPool } from './pools';

/** One vehicle's roll to get past something. One that lies flipped runs into nothing. */
export const getPast = (play: Play, car: Car, modifier: number): boolean =>
  car.stats.flipped ||
  rollOrCrash(play, drivingPool(play.table.rules, car, 'obstacle', { key: 'obstacle', value: modifier }));

/** One D66 roll for everyone. Returns what they met: in chasekit's table, each element has its own. */
export function meetObstacle(play: Play): Value {
  const { state, table } = play;
  const rows = state.options.obstacleTable;
  const roll = rollD66(table, 'obstacle-table');
  const met = rows ? obstacleTableFrom(rows).at(roll) : table.rules.obstacle(roll);
  const cars = turnOrder(state.vehicles).filter(table.isActive);
  const offRoad = !rows && cars.some(({ stats }) => stats.element !== 'road');
  const name =
    met &&
    (offRoad
      ? ELEMENTS.filter((element) => cars.some(({ stats }) => stats.element === element)).map((element) =>
          element === 'road' ? met.name : { key: `obstacle.${element}` },
        )
      : met.name);
  table.emit({ key: 'obstacle', values: { roll, name: name ?? { key: 'obstacle.none' } }, public: true });
  for (const car of cars) if (met && table.isActive(car)) getPast(play, car, met.modifier);
  return name;
}
