import { Builder } from '../input/build';
import { conditionScale } from '../input/portable';
import { EDIT } from '../input/validate';
import { latestOf, peopleById, type Standing, vehiclesById } from '../model/cast';
import { copyStats } from '../model/copy-state';
import type { Stats } from '../model/game';
import type { Ruleset } from '../model/ruleset';
import type { CrewMember, Vehicle, Weapon } from '../model/state';
import { type Fractions, firstKey } from './fractions';

/**
 * How everyone first stood, in the stats of another game. That is as `remembered` from an earlier time under it, or
 * else as they have arrived in it, with the condition and the kind of weapon that they first had.
 */
export function firstStoodUnder(
  to: Ruleset,
  asFirstStood: readonly Vehicle[],
  arrived: Standing,
  fractions: Fractions,
  remembered: readonly Vehicle[] = [],
): Vehicle[] {
  const statsAtFirst = (part: 'vehicle' | 'crew', first: Vehicle | CrewMember, now: Vehicle | CrewMember): Stats => {
    const stats = copyStats(now.stats);
    const condition = fractions.get(firstKey(first.id)) ?? 1;
    if (condition !== fractions.get(first.id)) conditionScale(to, part)?.write(stats, condition);
    return stats;
  };
  const weaponAtFirst = ({ weapon }: CrewMember, now: CrewMember): Weapon | null =>
    weapon?.kind === now.weapon?.kind ? now.weapon : new Builder(to, EDIT).weapon(weapon?.kind, 'weapon');

  const [vehiclesNow, peopleNow] = [vehiclesById(latestOf(arrived)), peopleById(latestOf(arrived))];
  const [oldVehicles, oldPeople] = [vehiclesById(remembered), peopleById(remembered)];
  // Those whose arrival has been undone are left out.
  const convertPerson = (first: CrewMember): CrewMember[] => {
    const now = peopleNow.get(first.id);
    if (!now) return [];
    const stats = statsAtFirst('crew', first, now);
    return [oldPeople.get(first.id) ?? { ...first, stats, weapon: weaponAtFirst(first, now) }];
  };
  return asFirstStood.flatMap((first) => {
    const now = vehiclesNow.get(first.id);
    if (!now) return [];
    const stats = oldVehicles.get(first.id)?.stats ?? statsAtFirst('vehicle', first, now);
    return { ...first, stats, crew: first.crew.flatMap(convertPerson) };
  });
}
