import { memo } from '@chasekit/core';
import { meanOverMargin, opposedChance, successChance } from '../rules/dice';
import { attackDamage, halfHull, outweighed } from '../rules/formulas';
import { hitLoss, WEAR, WOUND } from './losses';
import { MOST_DICE, type Profile } from './profile';

/** Against an accident, a push is worth more than it is on a chase roll. */
const drivingDice = (car: Profile, modifier: number): number => Math.max(1, car.dice + modifier) + Number(car.pushes);

/** The chance of failing a driving roll. */
export const slipChance = (car: Profile, modifier: number): number => 1 - successChance(drivingDice(car, modifier));

/** What a stunt is worth, given a side's chances without its edge and with it. */
export const stuntWorth = (slip: number, { risk }: Profile, plain: number, edged: number): number =>
  (1 - slip) * edged + slip * (1 - risk) * plain;

const ATTACKS = ['ram', 'cut-off', 'shot', 'occupant'] as const;
export type AttackKind = (typeof ATTACKS)[number];

/** The chances that an attack settles the matter, for the attacker or against. */
export interface Gamble {
  readonly win: number;
  readonly lose: number;
}

/** The attacker's chances after a gamble, given those with none. */
export const worthOf = ({ win, lose }: Gamble, plain: number): number => win + (1 - win - lose) * plain;

const gambles = memo<readonly [stood: Gamble, dodged: Gamble]>();

/** An attack on a target that stands tall, and on one that dodges. Only a shot has its own dice and damage. */
export const gamblesOf = (
  kind: AttackKind,
  car: Profile,
  target: Profile,
  gunDice = 0,
  gunDamage = 0,
): readonly [stood: Gamble, dodged: Gamble] =>
  gambles([ATTACKS.indexOf(kind), car.id, target.id, gunDice, gunDamage], () => {
    const rams = kind === 'ram';
    const modifier = rams ? 0 : outweighed(car.hull, target.hull);
    const dice = Math.min(MOST_DICE, gunDice || drivingDice(car, modifier));
    const fumble = gunDice ? 0 : slipChance(car, modifier) * car.risk;
    const recoil = rams ? halfHull(target.hull) : 0;
    // A quarry's own dents count for less, as it need not ram again.
    const taken = hitLoss(car, recoil, car.flees ? WEAR / 2 : WEAR);
    // A dent is worth something only to an attacker who is still there to follow it up.
    const wear = (kind === 'occupant' ? WOUND : WEAR) * (1 - hitLoss(car, recoil, 0));
    const losses = Array.from({ length: dice + 1 }, (_, net) =>
      kind === 'cut-off'
        ? target.risk
        : hitLoss(target, attackDamage(rams ? halfHull(car.hull) : gunDamage, net), wear, kind === 'occupant'),
    );
    const against = (dodge: number): Gamble => {
      const hit = opposedChance(dice, dodge);
      const dealt = meanOverMargin(dice, dodge, (net) => (net > 0 && losses[net]) || 0);
      // If both are wrecked, the quarry is caught.
      return car.flees
        ? { win: dealt * (1 - taken), lose: fumble + hit * taken }
        : { win: dealt, lose: fumble + (hit - dealt) * taken };
    };
    return [against(0), against(target.dice)];
  });
