import { driverOf, refuse } from '@chasekit/core';
import type { Play } from '../play';
import type { Car } from '../schema';
import { difficultyTerm, rollTask, taskTally } from './checks';
import { asCount, isMoving, topAgilityOf } from './condition';
import { checkAfterFailure, checkAgain, takeCorner } from './crashes';
import type { Difficulty } from './dice';
import { conditionsOnDriving, rollConditions } from './terrain';

const MOST_LEGS = 200;

interface Journey {
  readonly km: number;
  readonly speedPercent: number;
  readonly rollEachLeg: boolean;
  readonly withConditions: boolean;
  readonly modifier: number;
}

function driveStage(play: Play, car: Car, key: string, level: Difficulty, modifier: number): void {
  if (!isMoving(car)) return;
  const { table } = play;
  const driver = driverOf(car);
  const target = taskTally(play, car, driver, 'driving', [
    { key: 'drive', value: driver.stats.drive },
    difficultyTerm(table.rules, level),
    { key: 'conditions', value: conditionsOnDriving(play, car) },
    { key: 'modifier', value: modifier },
  ]);
  checkAfterFailure(play, car, rollTask(table, car, driver, key, target));
  // A journey has no rounds, so the check that an exact success puts off comes at once.
  while (car.stats.recheckDue) checkAgain(play, car);
}

/** Rolls for a journey until it ends or the vehicle crashes. Its speed sets the current Agility. */
export function travel(play: Play, car: Car, journey: Journey): { hours: number; arrived: boolean } {
  const { state } = play;
  const { rules } = play.table;
  const { km, speedPercent, rollEachLeg, withConditions, modifier } = journey;
  const { hours, legs } = rules.journeyLength(km, car.stats.maxSpeed, speedPercent);
  const rolls = rollEachLeg ? legs : 1;
  if (rolls > MOST_LEGS) {
    refuse(`The journey has ${legs} legs, but at most ${MOST_LEGS} can be rolled for.`);
  }
  const { conditions } = state.scene;
  const { stats } = car;
  const { currentAgility } = stats;
  const top = Math.max(0, topAgilityOf(rules, stats));
  stats.currentAgility = Math.min(top, asCount(rules.journeyAgility(top, speedPercent)));
  const flying = car.stats.locomotion === 'air';
  if (flying) driveStage(play, car, 'take-off', rules.runwayDifficulty('take-off'), modifier);
  for (let leg = 0; leg < rolls && isMoving(car); leg++) {
    if (withConditions) {
      rollConditions(play, [car]);
      takeCorner(play, car);
    }
    driveStage(play, car, 'journey', rules.journeyDifficulty(speedPercent), modifier);
    state.scene.conditions = conditions;
  }
  if (flying) driveStage(play, car, 'landing', rules.runwayDifficulty('landing'), modifier);
  const arrived = isMoving(car);
  if (arrived) stats.currentAgility = currentAgility;
  return { hours, arrived };
}
