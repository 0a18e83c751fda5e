import type { Table } from '../../model/table';
import { isOnLegs } from '../../rules/ranking';
import { repertoireOf } from '../actions';
import { isOpen } from '../options';
import { isActive, wardOf } from '../roster';
import type { Round } from '../round';
import { sceneOptions } from './options';
import { moveOf } from './turn';

/**
 * Gives a turn to those who have a scene action to take, and whom the rules never deal one: a boarder, or a passenger in
 * a game that has nothing for passengers to do.
 */
export function playSpareTurns(round: Round, table: Table): void {
  const { ruleset, state, turns } = round;
  const dealsToPassengers = repertoireOf(ruleset).originals.some(({ by }) => by !== 'driver');
  for (const vehicle of state.vehicles) {
    for (const crew of vehicle.crew.slice(1)) {
      if (turns.hasHad(crew) || (dealsToPassengers && !crew.boarder)) continue;
      if (crew.status === 'out' || !isActive(state, vehicle) || !vehicle.crew.includes(crew)) continue;
      if (sceneOptions(round, moveOf(state, table, vehicle, crew)).some(isOpen))
        table.turn({ vehicle, crew, key: 'late-turn', options: [] });
    }
  }
}

/** Has each escort match its ward's pace, or drop out. Unless the rules know better, only legs cannot keep up with wheels. */
export function keepEscortsUp({ ruleset, state }: Round, table: Table): void {
  for (const escort of state.vehicles) {
    const ward = wardOf(state, escort);
    if (ward === escort || !isActive(state, escort)) continue;
    const keepsUp = ruleset.scenes?.keepUp?.(escort, ward, { state, table }) ?? (!isOnLegs(escort) || isOnLegs(ward));
    if (keepsUp || escort.status !== 'running') continue;
    table.emit({ key: 'scene.left-behind', vehicle: escort, target: ward });
    escort.status = 'dropped';
  }
}
