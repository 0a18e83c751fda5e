import type { Tally, Term } from '@chasekit/core';
import type { Play } from '../play';
import type { Car } from '../schema';
import { driveTally } from './checks';
import { termOf, whole } from './figures';
import type { Rules } from './named';
import type { Maneuver } from './tables';

export const maneuverTerm = (rules: Rules, maneuver: Maneuver): Term =>
  termOf(maneuver, rules.maneuverModifier(maneuver));

export const maneuverTally = (play: Play, car: Car, rival: Car | undefined, maneuver: Maneuver): Tally =>
  driveTally(play, car, rival, maneuverTerm(play.table.rules, maneuver), maneuver);

export const distanceOf = (rules: Rules, maneuver: Maneuver, effect = 1): number =>
  whole(rules.maneuverDistance(maneuver) * effect);
