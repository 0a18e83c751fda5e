import type { CrewMember, Vehicle } from '../../model/state';
import type { Table } from '../../model/table';
import type { Kind } from '../../model/words';
import { repertoireOf } from '../actions';
import { isOpen } from '../options';
import { isActive, isContested, wardOf } from '../roster';
import type { Round } from '../round';
import { sceneOptions } from './options';
import { moveOf } from './turn';

export const SPARE_TURN = 'spare-turn';

/**
 * Gives a turn to those who have a scene action to take, and whom the rules do not deal one: a boarder, a passenger in a
 * game that has nothing for passengers to do, or anyone aboard a boarded quarry that has no pursuer left.
 */
export function playSpareTurns(round: Round, table: Table): void {
  const { ruleset, state, turns } = round;
  const dealsToPassengers = repertoireOf(ruleset).originals.some(({ by }) => by !== 'driver');
  const isOwed = (vehicle: Vehicle, crew: CrewMember): boolean => {
    if (turns.hasHad(crew) || crew.status === 'out' || !vehicle.crew.includes(crew)) return false;
    if (!isActive(state, vehicle)) return isContested(state, vehicle);
    return crew !== vehicle.crew[0] && (crew.boarder === true || !dealsToPassengers);
  };
  for (const vehicle of state.vehicles) {
    for (const crew of [...vehicle.crew]) {
      if (isOwed(vehicle, crew) && sceneOptions(round, moveOf(state, table, vehicle, crew)).some(isOpen))
        table.turn({ vehicle, crew, key: SPARE_TURN, options: [] });
    }
  }
}

const LEG_PACES: Readonly<Partial<Record<Kind, number>>> = { foot: 1, mount: 2 };

const isOutpaced = (escort: Vehicle, ward: Vehicle): boolean =>
  (LEG_PACES[escort.kind] ?? Number.POSITIVE_INFINITY) < (LEG_PACES[ward.kind] ?? Number.POSITIVE_INFINITY);

/** Has each escort match its ward's pace, or drop out. Under any rules, a runner falls behind a rider, and both behind an engine. */
export function keepEscortsUp({ ruleset, state }: Round, table: Table): void {
  for (const escort of state.vehicles) {
    const ward = wardOf(state, escort);
    if (ward === escort || !isActive(state, escort)) continue;
    const keepsUp = !isOutpaced(escort, ward) && (ruleset.scenes?.keepUp?.(escort, ward, { state, table }) ?? true);
    if (!keepsUp && escort.status === 'running') escort.status = 'dropped';
  }
}
