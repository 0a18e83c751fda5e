// A house rule. Speed alone would leave a better driver no way to gain on a vehicle that is just as fast.
import type { Play } from '../play';
import type { Car } from '../schema';
import type { Attempt } from './checks';
import { controlCheck } from './control';
import { successesOrCrash } from './crashes';
import { followingTermOf } from './hazards';
import type { Rules } from './named';

export const lineCheck = (play: Play, car: Car): Attempt =>
  controlCheck(play, car, 'line', play.table.rules.lineDifficulty(), followingTermOf(play, car));

/** The metres that each success gains at some speed. */
export const lineLeadAt = (rules: Rules, speed: number, roundSeconds: number): number =>
  Math.max(0, rules.lineLead(rules.metresCovered(speed, roundSeconds)));

/** Cuts the corners, at the speed that the vehicle has. */
export function takeTighterLine(play: Play, vehicle: Car): void {
  const { table, state } = play;
  const lead = lineLeadAt(table.rules, vehicle.stats.currentSpeed, state.options.roundSeconds);
  const metres = lead * successesOrCrash(play, lineCheck(play, vehicle));
  if (metres === 0) return;
  table.emit({ key: 'line-gained', vehicle, values: { metres, lead }, public: true });
  table.gain(vehicle, metres);
}
