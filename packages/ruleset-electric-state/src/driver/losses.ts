import { type AccidentTableName, accidentRow } from '../rules/accident-tables';
import { meanOverSixes, successChance } from '../rules/dice';
import type { Rules } from '../rules/named';
import type { AccidentEffect, CarStats } from '../schema';

// A loss is a share of a vehicle's prospects: 1 puts it out of the chase. The shares are estimates, checked by playtest.

/** What a vehicle has to lose. */
export interface Body extends Pick<CarStats, 'element' | 'hull' | 'currentHull' | 'armor' | 'speed' | 'componentHits'> {
  readonly accidents: AccidentTableName;
  /** The driving dice, with an allowance for pushing. */
  readonly dice: number;
  /** The Maneuverability that it can lose before it stops. */
  readonly gear: number;
  /** The Health of all who could drive it. */
  readonly health: number;
}

/** Losing half of the Hull that is left costs half of this. */
export const DENT_LOSS = 0.7;
/** Likewise of Health. Wounds are harder to follow up, as nobody can be picked out at Engaged. */
export const WOUND_LOSS = 0.5;
const COMPONENT_LOSS = 0.55;
const BLOWOUT_LOSS = 0.2;
const FLIP_LOSS = 0.35;

/** Few chases last long enough for scratches to add up, so a small share counts for less than its size. */
const lossByWear = (share: number, weight: number): number => weight * share * (0.5 + share);

/** The loss from a hit on the vehicle, of some damage before Armor. */
export const hitLoss = (rules: Rules, car: Body, damage: number, weight = DENT_LOSS): number =>
  meanOverSixes(car.armor, (sixes) => {
    const dealt = rules.damageAfterArmor(damage, sixes);
    const breaksComponent = dealt >= rules.componentThreshold(car.hull);
    if (dealt >= car.currentHull || (breaksComponent && car.componentHits > 0)) return 1;
    const worn = lossByWear(dealt / car.currentHull, weight);
    return breaksComponent ? COMPONENT_LOSS + (1 - COMPONENT_LOSS) * worn : worn;
  });

/** The loss from a hit on the crew, of some damage before Armor. */
export const woundLoss = (rules: Rules, car: Body, damage: number, weight: number): number =>
  meanOverSixes(car.armor, (sixes) => {
    const share = rules.damageAfterArmor(damage, sixes) / car.health;
    return share >= 1 ? 1 : lossByWear(share, weight);
  });

/** The mean loss from a roll on the accident table. */
export function accidentLoss(rules: Rules, car: Body, { afterSpin = false } = {}): number {
  const losesControl = 1 - successChance(car.dice);
  const losses: Record<AccidentEffect, number> = {
    skid: 0,
    spin: afterSpin ? 0 : losesControl * accidentLoss(rules, car, { afterSpin: true }),
    blowout: car.gear > rules.blowoutLoss() ? BLOWOUT_LOSS : 1,
    collision: hitLoss(rules, car, rules.collisionDamage(car.speed)),
    flip: FLIP_LOSS,
    'engine-loss': 1,
    tumble: 1,
  };
  const modifier = afterSpin ? rules.spinModifier() : 0;
  let mean = 0;
  for (let roll = 1; roll <= 6; roll++)
    mean += losses[rules.accident(car.accidents, accidentRow(roll + modifier)).effect] / 6;
  return mean;
}
