import { driverOf, hazardProcedure } from '@chasekit/core';
import type { Game } from '../play';
import { difficultyTerm, rollTask, steeringTally } from './checks';
import { checkAfterFailure } from './crashes';

/** chasekit house rule: an unopposed Drive roll, because a bare crash check would end half of all chases on a tight road. */
export const hazard = hazardProcedure<Game>((car, { difficulty }, play) => {
  const { table } = play;
  const driver = driverOf(car);
  const target = steeringTally(play, car, [
    { key: 'drive', value: driver.stats.drive },
    difficultyTerm(table.rules, difficulty),
  ]);
  const task = rollTask(table, car, driver, 'hazard', target);
  checkAfterFailure(play, car, task, table.rules.difficultyModifier(difficulty));
  return task.success;
});
