import { chanceOfAtLeast, gapBetween } from '@chasekit/core';
import type { Play } from '../play';
import { isLoose, meanOverSixes, onesIn } from '../rules/dice';
import { type CheckKey, shortfall, successesOf, type Throw } from '../rules/pools';
import { EXTREME } from '../schema';
import { courseOf, outlookOf } from './outlook';
import { type Profile, profileOf, wornBy } from './profile';

/** What spending the last Hope takes from a side's chance of winning an even chase. */
const LAST_HOPE_LOSS = 0.03;
/** The share of a vehicle's prospects that is at stake in a spin, and in a dodge of a shot or of a vehicle. */
const SPIN_STAKE = 0.7;
const SHOT_STAKE = 0.2;
const CONTACT_STAKE = 0.45;

const OUTSIDE_THE_CHASE: readonly CheckKey[] = ['check', 'upright', 'repair', 'scene'];

/** The share of its prospects that a vehicle loses by failing a roll other than the chase roll. */
function stakeOf({ pool, rivals }: Throw, own: Profile): number {
  if (pool.key === 'dodge') return rivals[0]?.pool.weapon ? SHOT_STAKE : CONTACT_STAKE;
  return pool.key === 'control' ? SPIN_STAKE : own.accidentLoss;
}

/** Gives a function for the side's chance of winning with some Maneuverability lost, and some dice rolled again. */
function chancesAfter(play: Play, dice: Throw): (gearLost: number, rolledAgain: number) => number {
  const { table } = play;
  const { rules } = table;
  const { car, key } = dice.pool;
  const own = profileOf(rules, car);
  const duels = table.opponentsOf(car).map((opponent) => ({
    foe: profileOf(rules, opponent),
    gap: gapBetween(car, opponent),
    rivalSixes: successesOf(dice.rivals.find(({ pool }) => pool.car === opponent)),
  }));
  const course = courseOf(play);
  const ownSixes = successesOf(dice);
  const rangeWith = ({ gap, rivalSixes }: (typeof duels)[number], sixes: number): number | undefined => {
    if (key !== 'chase') return gap;
    return own.flees ? rules.rangeAfter(gap, sixes, rivalSixes) : rules.rangeAfter(gap, rivalSixes, sixes);
  };

  return (gearLost, rolledAgain) => {
    const worn = gearLost > 0 ? wornBy(rules, own, gearLost) : own;
    // A vehicle with no Maneuverability left has lost every duel that this roll does not end.
    const outlooks = duels.map(({ foe }) => (gearLost < own.gear ? outlookOf(rules, course, worn, foe) : []));
    const chanceWith = (moreSixes: number): number =>
      duels.reduce((all, duel, place) => {
        const range = rangeWith(duel, ownSixes + moreSixes);
        const escapes =
          range === undefined || range > EXTREME ? 1 : (outlooks[place]?.[range]?.opening ?? Number(!own.flees));
        return all * (own.flees ? escapes : 1 - escapes);
      }, 1);
    if (key === 'chase') return meanOverSixes(rolledAgain, chanceWith);
    const fails = 1 - chanceOfAtLeast(shortfall(dice), rolledAgain, 1 / 6);
    return chanceWith(0) * (1 - stakeOf(dice, own) * fails);
  };
}

/** Weighs what more sixes would bring against the Maneuverability and the Hope that the 1s would cost. */
export function shouldPush(play: Play, dice: Throw): boolean {
  const { rules } = play.table;
  const { car, person, key, weapon } = dice.pool;
  const lacking = shortfall(dice);
  const gearOnes = onesIn(dice.gear);
  // Only on the chase roll does it pay to get ahead of a tie.
  if (lacking < (key === 'chase' ? 0 : 1)) return false;
  if (weapon || !play.table.isActive(car) || OUTSIDE_THE_CHASE.includes(key)) {
    const wear = rules.pushGearCost(gearOnes);
    const leavesGearToSpare = wear === 0 || wear < dice.gear.length - 1;
    return lacking > 0 && leavesGearToSpare;
  }

  const chanceAfter = chancesAfter(play, dice);
  const looseBase = dice.base.filter(isLoose).length;
  const looseGear = dice.gear.filter(isLoose).length;
  const kept = chanceAfter(0, 0);
  // Ones are as likely as sixes.
  const pushed = meanOverSixes(looseGear, (newOnes) =>
    chanceAfter(rules.pushGearCost(gearOnes + newOnes), looseBase + looseGear - newOnes),
  );
  const hopeSpent = meanOverSixes(looseBase, (newOnes) => rules.pushHopeCost(onesIn(dice.base) + newOnes));
  const shareOfHope = Math.min(1, hopeSpent / person.stats.currentHope);
  // This is 1 in an even chase, and 0 in one that is as good as decided.
  const evenness = 4 * kept * (1 - kept);
  return pushed - kept > LAST_HOPE_LOSS * shareOfHope * evenness;
}
