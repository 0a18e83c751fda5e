import { rollDie } from '@chasekit/core';
import type { Car, Play } from '../schema';
import { type Accident, SPIN_MODIFIER, sixRows, usualAccidents } from './accident-tables';
import { rollPool, rollSuccesses } from './checks';
import { loseManeuverability, occupantsOf, wound, wreck } from './condition';
import { disableEngine, takeHit } from './damage';
import { attributePool, drivingPool, type Pool, successesOf } from './pools';

function tumble(play: Play, car: Car): void {
  wreck(car);
  for (const person of occupantsOf(car)) {
    if (!car.crew.includes(person)) continue;
    const avoided = rollSuccesses(play, attributePool(car, person, 'brace', 'agility'));
    wound(play.table, car, person, Math.max(0, car.stats.speed - avoided));
  }
}

export function haveAccident(play: Play, car: Car, modifier = 0): Accident {
  const { state, table } = play;
  const own = { road: undefined, water: state.options.boatAccidents, air: state.options.airAccidents }[
    car.stats.element
  ];
  const roll = rollDie(table, { vehicle: car, key: 'accident', sides: 6, quiet: true });
  const accident = (own ? sixRows(own) : usualAccidents(car.stats)).at(roll + modifier);
  const { name, effect } = accident;
  table.emit({
    key: 'accident',
    vehicle: car,
    values: {
      roll: modifier ? `${roll} + ${modifier}` : roll,
      name,
      effect: { key: `effect.${effect}`, values: { speed: car.stats.speed } },
    },
  });
  if (effect === 'skid') car.stats.skidding = true;
  else if (effect === 'spin') regainControl(play, car, modifier);
  else if (effect === 'blowout') loseManeuverability(car, 1);
  else if (effect === 'collision') takeHit(play, car, car.stats.speed);
  else if (effect === 'flip') car.stats.flipped = true;
  else if (effect === 'engine-loss') disableEngine(table, car);
  else tumble(play, car);
  return accident;
}

function regainControl(play: Play, car: Car, modifier: number): void {
  if (car.status !== 'running') return;
  const dice = rollPool(play, drivingPool(car, 'control'));
  const lost = successesOf(dice) === 0 && !dice.cutShort;
  // The source's table cannot spin twice. A table's own might, for ever, so only the first spin leads on.
  if (lost && modifier < SPIN_MODIFIER) haveAccident(play, car, SPIN_MODIFIER);
}

/** A roll to control a vehicle, with an accident if it fails. Returns whether it passed. */
export function rollOrCrash(play: Play, pool: Pool): boolean {
  const dice = rollPool(play, pool);
  const passed = successesOf(dice) > 0;
  if (!passed && !dice.cutShort) haveAccident(play, pool.car);
  return passed;
}
