import { cached } from '@chasekit/core';
import { meanOverMargin, opposedChance, successChance } from '../rules/dice';
import type { Contact } from '../rules/formulas';
import type { Rules } from '../rules/named';
import { DENT_LOSS, hitLoss, WOUND_LOSS, woundLoss } from './losses';
import { MOST_DICE, type Profile } from './profile';

/** The chances that an attack settles a duel, for the attacker or against. */
export interface Gamble {
  readonly win: number;
  readonly lose: number;
}

/** An attack on a target that stands tall, and on one that dodges. */
export interface Attack {
  readonly stood: Gamble;
  readonly dodged: Gamble;
}

/** The attacker's chance of winning after a gamble, given its chance with none. */
export const worthOf = ({ win, lose }: Gamble, plain: number): number => win + (1 - win - lose) * plain;

/** Against an accident a push is worth more than it is on a chase roll, so it counts as one more die. */
const drivingDice = (car: Profile, modifier: number): number => Math.max(1, car.dice + modifier) + Number(car.pushes);

/** The chance of failing a driving roll. */
export const slipChance = (car: Profile, modifier: number): number => 1 - successChance(drivingDice(car, modifier));

/** What a stunt is worth, given the chance of failing it, and a side's chances without its edge and with it. */
export const stuntWorth = (car: Profile, slip: number, plain: number, edged: number): number =>
  (1 - slip) * edged + slip * (1 - car.accidentLoss) * plain;

/** What an attack can cost each side. */
interface Stakes {
  readonly dice: number;
  /** The target's loss, by the successes that a dodge leaves. */
  dealt(successes: number): number;
  /** The attacker's loss if it hits. */
  readonly recoil: number;
  /** The attacker's mean loss from failing the roll. */
  readonly fumble: number;
}

function attackWith(car: Profile, target: Profile, { dice: allDice, dealt, recoil, fumble }: Stakes): Attack {
  const dice = Math.min(MOST_DICE, allDice);
  const losses = Array.from({ length: dice + 1 }, (_, successes) => (successes > 0 ? dealt(successes) : 0));
  const against = (dodgeDice: number): Gamble => {
    const hits = opposedChance(dice, dodgeDice);
    const beats = meanOverMargin(dice, dodgeDice, (margin) => losses[margin] ?? 0);
    // If both are wrecked, the quarry is caught.
    return car.flees
      ? { win: beats * (1 - recoil), lose: fumble + hits * recoil }
      : { win: beats, lose: fumble + (hits - beats) * recoil };
  };
  return { stood: against(0), dodged: against(target.dice) };
}

function ramStakes(rules: Rules, car: Profile, target: Profile): Stakes {
  const recoil = rules.ramRecoil(target.hull);
  // A dent is worth something only to a rammer who is still there to follow it up.
  const dentWeight = DENT_LOSS * (1 - hitLoss(rules, car, recoil, 0));
  return {
    dice: drivingDice(car, 0),
    dealt: (successes) => hitLoss(rules, target, rules.ramDamage(car.hull, successes), dentWeight),
    // A quarry's own dents count for less, as it need not ram again.
    recoil: hitLoss(rules, car, recoil, car.flees ? DENT_LOSS / 2 : DENT_LOSS),
    fumble: slipChance(car, 0) * car.accidentLoss,
  };
}

const tackleStakes = (rules: Rules, car: Profile, target: Profile): Stakes => ({
  dice: drivingDice(car, 0),
  dealt: (successes) => hitLoss(rules, target, rules.ramDamage(car.hull, successes)),
  recoil: 0,
  fumble: 0,
});

function cutOffStakes(rules: Rules, car: Profile, target: Profile): Stakes {
  const modifier = rules.cutOffDice(car.hull, target.hull);
  return {
    dice: drivingDice(car, modifier),
    dealt: () => target.accidentLoss,
    recoil: 0,
    fumble: slipChance(car, modifier) * car.accidentLoss,
  };
}

export const contactOn = cached((rules: Rules, contact: Contact, car: Profile, target: Profile): Attack => {
  if (contact === 'cut-off') return attackWith(car, target, cutOffStakes(rules, car, target));
  const areOnFoot = car.accidents === 'foot' && target.accidents === 'foot';
  return attackWith(car, target, (areOnFoot ? tackleStakes : ramStakes)(rules, car, target));
});

export const shotOn = cached(
  (rules: Rules, mark: 'vehicle' | 'driver', car: Profile, target: Profile, dice: number, damage: number): Attack => {
    const dealt = (successes: number): number =>
      mark === 'vehicle'
        ? hitLoss(rules, target, rules.shotDamage(damage, successes))
        : woundLoss(rules, target, rules.shotDamage(damage, successes), WOUND_LOSS);
    return attackWith(car, target, { dice, dealt, recoil: 0, fumble: 0 });
  },
);
