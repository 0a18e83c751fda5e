import { cached } from '@chasekit/core';
import { boxesOf, powerOf } from '../rules/damage';
import type { DamageCode } from '../rules/damage-codes';
import { successChance } from '../rules/dice';
import type { Rules } from '../rules/named';
import { woundTerm } from '../rules/terms';
import { ALL_BOXES, type Car, type CarStats, type Level } from '../schema';
import { meanOver } from './odds';

// Harm is damage, counted as a chance of being put out of the chase there and then. The weights are estimates.

/** What a blow meets. */
export type Hull = Readonly<Pick<CarStats, 'body' | 'damage' | 'seatBelts'> & Pick<Car, 'side'>>;

/** Some dice, and the target number that they are rolled against. */
interface Roll {
  readonly dice: number;
  readonly target: number;
}

/** What damage is worth beside a wreck: for its share of the boxes left, and for each 1 that it adds to target numbers. */
const WORTH_OF_BOXES = 0.7;
/** A pursuer that is hampered soon loses its quarry, but a quarry that is hampered has still to be stopped. */
const WORTH_OF_HANDICAP = { quarry: 0.075, pursuer: 0.15 };
const MOST_HARM_SHORT_OF_A_WRECK = 0.95;
/** A ram's damage to a quarry is not followed up as surely as a gun's, and counts for this share of it. */
const WORTH_OF_A_DENT = { quarry: 0.5, pursuer: 1 };
const USUAL_DRIVERS_BODY = 3;

/** What some more boxes would add to a vehicle's target numbers. */
const handicap = (rules: Rules, { damage }: Hull, boxes: number): number =>
  rules.damageModifier(Math.min(ALL_BOXES, damage + boxes)) - rules.damageModifier(damage);

const wrecks = ({ damage }: Hull, boxes: number): boolean => damage + boxes >= ALL_BOXES;

/** The harm of some boxes, and of whatever the driver's new wounds add to target numbers. */
function harmOf(rules: Rules, hull: Hull, boxes: number, byWounds = 0): number {
  if (wrecks(hull, boxes)) return 1;
  const byBoxes = (WORTH_OF_BOXES * boxes) / (ALL_BOXES - hull.damage);
  const byHandicap = WORTH_OF_HANDICAP[hull.side] * (handicap(rules, hull, boxes) + byWounds);
  return Math.min(MOST_HARM_SHORT_OF_A_WRECK, byBoxes + byHandicap);
}

/** The mean harm of a shot, whose `code` is what the gun does to this vehicle. */
export const shotHarm = cached((rules: Rules, shot: Roll, code: DamageCode, hull: Hull): number => {
  const harmOfHit = (successes: number): number =>
    meanOver(hull.body, powerOf(code), (resisted) =>
      harmOf(rules, hull, boxesOf(rules, rules.stagedLevel(code.level, resisted, successes))),
    );
  return meanOver(shot.dice, shot.target, (successes) => (successes > 0 ? harmOfHit(successes) : 0));
});

/** The mean harm of taking some level from a ram. Dents and the driver's wounds also make the crash test harder. */
function dentHarm(rules: Rules, crashTest: Roll, power: number, hull: Hull, taken: Level): number {
  const boxes = boxesOf(rules, taken);
  if (wrecks(hull, boxes)) return 1;
  const hurt = rules.occupantsLevel(taken, hull.seatBelts);
  return meanOver(USUAL_DRIVERS_BODY, power, (resisted) => {
    const byWounds = woundTerm(rules, boxesOf(rules, hurt && rules.stagedLevel(hurt, resisted, 0)));
    const keepsControl = successChance(crashTest.dice, crashTest.target + handicap(rules, hull, boxes) + byWounds);
    return 1 - keepsControl * (1 - WORTH_OF_A_DENT[hull.side] * harmOf(rules, hull, boxes, byWounds));
  });
}

/** The mean harm of a ram's impact, with the crash test that any damage brings. */
export const impactHarm = cached((rules: Rules, crashTest: Roll, code: DamageCode, hull: Hull): number =>
  meanOver(hull.body, powerOf(code), (resisted) => {
    const taken = rules.stagedLevel(code.level, resisted, 0);
    return taken ? dentHarm(rules, crashTest, powerOf(code), hull, taken) : 0;
  }),
);

/** Whether a ram, and then a crash at `speed`, would put a crew out of action. Blows that hard are seldom resisted. */
export function fellsCrew(rules: Rules, ram: DamageCode, speed: number, { seatBelts }: Hull): boolean {
  const woundsOf = ({ level }: DamageCode): number => boxesOf(rules, rules.occupantsLevel(level, seatBelts));
  const byCrash = speed > 0 ? woundsOf(rules.crashDamage(speed)) : 0;
  return woundsOf(ram) + byCrash >= ALL_BOXES;
}
