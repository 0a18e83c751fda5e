// The lists of who is played by the built-in driver, and of who rolls real dice. Each holds ids and the names of groups.

/** As much of a vehicle as those lists concern. */
export interface Seated {
  readonly id: string;
  readonly side: string;
  readonly crew?: readonly { readonly id?: string | undefined; readonly player?: boolean | undefined }[] | undefined;
}

const GROUPS = ['quarries', 'pursuers'];

const groupOf = ({ side }: Seated): string => (side === 'quarry' ? 'quarries' : 'pursuers');
const wordsFor = (vehicle: Seated): unknown[] => [
  vehicle.id,
  ...(vehicle.crew ?? []).map(({ id }) => id),
  groupOf(vehicle),
  'all',
];

export const hasPlayer = ({ crew = [] }: Seated): boolean => crew.some(({ player }) => player);

export const isListed = (list: readonly string[], vehicle: Seated): boolean =>
  list.some((word) => wordsFor(vehicle).includes(word));

export const withVehicle = (list: readonly string[], vehicle: Seated): string[] =>
  isListed(list, vehicle) ? [...list] : [...list, vehicle.id];

/** A group that the vehicle leaves is spelt out for the rest of it. */
export function withoutVehicle(list: readonly string[], vehicle: Seated, all: readonly Seated[]): string[] {
  const left = list.filter((word) => wordsFor(vehicle).includes(word));
  const rest = all.filter(
    (other) => other.id !== vehicle.id && (left.includes('all') || left.includes(groupOf(other))),
  );
  return [...new Set([...list.filter((word) => !left.includes(word)), ...rest.map(({ id }) => id)])];
}

/** The built-in driver takes the vehicles that have no player character. If none has one, the referee plays them all. */
export function usualAuto(vehicles: readonly Seated[]): string[] {
  if (!vehicles.some(hasPlayer)) return [];
  return GROUPS.flatMap((group) => {
    const members = vehicles.filter((vehicle) => groupOf(vehicle) === group);
    return members.some(hasPlayer) ? members.filter((one) => !hasPlayer(one)).map(({ id }) => id) : group;
  });
}
