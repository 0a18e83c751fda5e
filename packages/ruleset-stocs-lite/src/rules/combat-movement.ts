import type { CarStats } from '../schema';
import { topAgilityOf } from './condition';
import type { Rules } from './named';

/** How a vehicle moves in ordinary combat, outside a chase. */
export interface CombatMovement {
  /** The distance that it may cover in a round. */
  readonly metres: number;
  /** The DEX at which it moves. */
  readonly dex: number;
  /** The most Agility that it has on this ground. */
  readonly agility: number;
}

export function movementOf(
  rules: Rules,
  stats: Pick<CarStats, 'maxSpeed' | 'maxAgility' | 'currentAgility' | 'wear' | 'locomotion'>,
  { offRoad, movedLastRound }: { readonly offRoad: boolean; readonly movedLastRound: boolean },
): CombatMovement {
  const rating = topAgilityOf(rules, stats);
  const agility = offRoad && stats.locomotion === 'road' ? rules.offRoadAgility(rating) : rating;
  const metres = agility < 0 ? 0 : rules.combatMetres(stats.maxSpeed, Math.min(stats.currentAgility, agility), agility);
  return { metres, dex: rules.combatDex(movedLastRound), agility };
}
