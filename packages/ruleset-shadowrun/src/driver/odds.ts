import { memo, successOdds } from '@chasekit/core';
import { damageModifier } from '../rules/condition';
import { boxesOf, type DamageCode, impactCode, occupantsLevel, stagedLevel } from '../rules/damage';
import { dieChance, successChance } from '../rules/dice';
import { ALL_BOXES, type CarStats, LEVELS } from '../schema';

/** Some successes, and the chance of them. */
export interface Result {
  readonly successes: number;
  readonly chance: number;
}

/** What a blow meets. */
export type Hull = Pick<CarStats, 'body' | 'damage' | 'seatBelts'>;

/** What damage is worth beside a wreck: for its share of the boxes left, and for each 1 that it adds to target numbers. */
const WORTH_OF_BOXES = 0.7;
const WORTH_OF_HANDICAP = 0.1;

/** The results of a roll that has a success. Rare ones are lumped with their neighbours, to keep them few. */
export function hitsOf(dice: number, target: number): Result[] {
  const total = successChance(dice, target);
  const lumps: Result[] = [];
  let [chance, sum, left] = [0, 0, total];
  for (const [successes, share] of successOdds(dice, dieChance(target)).entries()) {
    if (successes === 0 || share === 0) continue;
    chance += share;
    sum += share * successes;
    left -= share;
    if (successes < dice && (chance < total / 4 || left < total / 8)) continue;
    lumps.push({ successes: sum / chance, chance });
    chance = sum = 0;
  }
  return lumps;
}

export const meanOver = (dice: number, target: number, worth: (successes: number) => number): number =>
  successOdds(dice, dieChance(target)).reduce((total, chance, successes) => total + chance * worth(successes), 0);

const handicap = (damage: number, boxes: number): number => damageModifier(damage + boxes) - damageModifier(damage);

/** More damage, counted as a chance of being put out of the chase there and then. */
const harmOf = (damage: number, boxes: number): number =>
  damage + boxes >= ALL_BOXES
    ? 1
    : Math.min(0.95, (WORTH_OF_BOXES * boxes) / (ALL_BOXES - damage) + WORTH_OF_HANDICAP * handicap(damage, boxes));

const shots = memo<number>();

export const shotHarm = (dice: number, target: number, { power, level }: DamageCode, { body, damage }: Hull): number =>
  shots([dice, target, power, LEVELS.indexOf(level), body, damage], () =>
    meanOver(
      dice,
      target,
      (hit) => hit && meanOver(body, power, (resisted) => harmOf(damage, boxesOf(stagedLevel(level, resisted, hit)))),
    ),
  );

/** A ram's damage is not followed up as surely as a gun's. */
const DENT = 0.4;
/** Of a driver. */
const USUAL_BODY = 3;

const impacts = memo<number>();

/** `dice` and `target` are those of the crash test that a ram's damage brings, and makes harder. */
export const impactHarm = (
  dice: number,
  target: number,
  { power, level }: DamageCode,
  { body, damage, seatBelts }: Hull,
): number =>
  impacts([dice, target, power, LEVELS.indexOf(level), body, damage, +seatBelts], () =>
    meanOver(body, power, (resisted) => {
      const taken = stagedLevel(level, resisted);
      if (!taken) return 0;
      const hurt = occupantsLevel(taken, seatBelts);
      const controlled = meanOver(USUAL_BODY, power, (borne) => {
        const wounds = boxesOf(hurt && stagedLevel(hurt, borne));
        return successChance(dice, target + handicap(damage, boxesOf(taken)) + damageModifier(wounds));
      });
      return 1 - controlled * (1 - (damage + boxesOf(taken) < ALL_BOXES ? DENT : 1) * harmOf(damage, boxesOf(taken)));
    }),
  );

/** Whether a ram, and then a crash at `speed`, would put a crew out of action. Blows that hard are seldom resisted. */
export function fellsCrew(ram: DamageCode, speed: number, { seatBelts }: Hull): boolean {
  const woundsOf = (blow: DamageCode | undefined): number => boxesOf(blow && occupantsLevel(blow.level, seatBelts));
  return woundsOf(ram) + woundsOf(impactCode(speed)) >= ALL_BOXES;
}
