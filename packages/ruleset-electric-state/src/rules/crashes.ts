import { rollDie } from '@chasekit/core';
import type { Play } from '../play';
import type { AccidentEffect, Car } from '../schema';
import { type Accident, accidentRow, accidentTableOf, sixRows } from './accident-tables';
import { rollPool, rollSuccesses } from './checks';
import { loseManeuverability, occupantsOf, wound, wreck } from './condition';
import { disableEngine, takeHit } from './damage';
import type { Rules } from './named';
import { attributePool, drivingPool, type Pool, successesOf } from './pools';

function tumble(play: Play, car: Car, damage: number): void {
  const { table } = play;
  wreck(car);
  for (const person of occupantsOf(car)) {
    if (!car.crew.includes(person)) continue;
    const avoided = rollSuccesses(play, attributePool(table.rules, car, person, 'brace', 'agility'));
    wound(table, car, person, Math.max(0, damage - avoided));
  }
}

function accidentAt({ state: { options }, table }: Play, car: Car, roll: number): Accident {
  const own = { road: undefined, water: options.boatAccidents, air: options.airAccidents }[car.stats.element];
  return own ? sixRows(own).at(roll) : table.rules.accident(accidentTableOf(car), accidentRow(roll));
}

/** How much of it there is, for an effect that has a figure: the dice, Maneuverability or damage. */
function amountOf(rules: Rules, effect: AccidentEffect, speed: number): number {
  if (effect === 'skid') return rules.skidDice();
  if (effect === 'blowout') return rules.blowoutLoss();
  if (effect === 'collision') return rules.collisionDamage(speed);
  return effect === 'tumble' ? rules.tumbleDamage(speed) : 0;
}

/** A roll on the accident table, and all that follows. `afterSpin` is for the roll that a lost spin leads to. */
export function haveAccident(play: Play, car: Car, { afterSpin = false } = {}): Accident {
  const { table } = play;
  const modifier = afterSpin ? table.rules.spinModifier() : 0;
  const roll = rollDie(table, { vehicle: car, key: 'accident', sides: 6, quiet: true });
  const accident = accidentAt(play, car, roll + modifier);
  const { name, effect } = accident;
  const amount = amountOf(table.rules, effect, car.stats.speed);
  table.emit({
    key: 'accident',
    vehicle: car,
    values: {
      roll: modifier ? `${roll} + ${modifier}` : roll,
      name,
      effect: { key: `effect.${effect}`, values: { amount } },
    },
    public: { key: 'seen.accident', values: { name } },
  });
  if (effect === 'skid') car.stats.skidding = true;
  else if (effect === 'spin') regainControl(play, car, afterSpin);
  else if (effect === 'blowout') loseManeuverability(car, amount);
  else if (effect === 'collision') takeHit(play, car, amount);
  else if (effect === 'flip') car.stats.flipped = true;
  else if (effect === 'engine-loss') disableEngine(table, car);
  else if (effect === 'tumble') tumble(play, car, amount);
  else throw new Error(`its rule accident gave the unknown effect "${effect}"`);
  return accident;
}

function regainControl(play: Play, car: Car, isSecondSpin: boolean): void {
  if (car.status !== 'running') return;
  const dice = rollPool(play, drivingPool(play.table.rules, car, 'control'));
  const lost = successesOf(dice) === 0 && !dice.cutShort;
  // The source's table cannot spin twice. A table's own might, for ever, so only the first spin leads on.
  if (lost && !isSecondSpin) haveAccident(play, car, { afterSpin: true });
}

/** A roll to control a vehicle, with an accident if it fails. Returns whether it passed. */
export function rollOrCrash(play: Play, pool: Pool): boolean {
  const dice = rollPool(play, pool);
  const passed = successesOf(dice) > 0;
  if (!passed && !dice.cutShort) haveAccident(play, pool.car);
  return passed;
}
