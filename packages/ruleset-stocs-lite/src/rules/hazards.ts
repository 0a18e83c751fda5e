import { driverOf, hazardProcedure } from '@chasekit/core';
import type { StocsLite } from '../schema';
import { difficultyTerm, rollTask, steeringTally } from './checks';
import { checkAfterFailure } from './crashes';
import { DIFFICULTY } from './dice';

/** chasekit house rule: an unopposed Drive roll, because a bare crash check would end half of all chases on a tight road. */
export const hazard = hazardProcedure<StocsLite>((car, { difficulty }, { state, table }) => {
  const driver = driverOf(car);
  const target = steeringTally(state, car, [
    { key: 'drive', value: driver.stats.drive },
    difficultyTerm(DIFFICULTY[difficulty]),
  ]);
  const task = rollTask(table, car, driver, 'hazard', target);
  checkAfterFailure(state, table, car, task, DIFFICULTY[difficulty]);
  return task.success;
});
