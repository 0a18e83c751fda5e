import { cached, clamp } from '@chasekit/core';
import { crashModifier, successChance } from '../rules/checks';
import { D20 } from '../rules/dice';
import type { DriveTask, Rules } from '../rules/named';

/** The chances of a d20 under some named rules, by its target number. */
export interface Odds {
  readonly rules: Rules;
  success(target: number): number;
  criticalFailure(target: number): number;
  /** The chance that a drive roll fails, and then so does its crash check, which needs `crash` before its difficulty. */
  crashRisk(drive: number, crash: number): number;
}

/** A target number beyond these is taken to be no better or worse than they are. */
const LOWEST_TARGET = -20;
const HIGHEST_TARGET = 40;

/** Works out a chance for every target number, so that it need only be looked up. */
function byTarget(chanceOf: (target: number) => number): (target: number) => number {
  const chances: number[] = [];
  for (let target = LOWEST_TARGET; target <= HIGHEST_TARGET; target++) chances.push(chanceOf(target));
  return (target) => chances[clamp(Math.floor(target), LOWEST_TARGET, HIGHEST_TARGET) - LOWEST_TARGET] ?? 0;
}

export const oddsOf = cached((rules: Rules): Odds => {
  const success = byTarget((target) => successChance(rules, target));
  const criticalFailure = byTarget(
    (target) => D20.filter((face) => rules.taskOutcome(target, face) === 'critical-failure').length / D20.length,
  );
  const afterPlain = crashModifier(rules, 'failure');
  const afterCritical = crashModifier(rules, 'critical-failure');
  function crashRisk(drive: number, crash: number): number {
    const critical = criticalFailure(drive);
    const plain = 1 - critical - success(drive);
    return plain * (1 - success(crash + afterPlain)) + critical * (1 - success(crash + afterCritical));
  }
  return { rules, success, criticalFailure, crashRisk };
});

/** What a drive action's difficulty adds to its target number. */
export const taskModifier = (rules: Rules, task: DriveTask): number =>
  rules.difficultyModifier(rules.driveDifficulty(task));

/** The same for a change of Agility. */
export const changeModifier = (rules: Rules, change: number): number =>
  rules.difficultyModifier(rules.agilityChangeDifficulty(change));
