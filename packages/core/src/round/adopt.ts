import type { ChaseState, CrewMember, Vehicle } from '../model/state';

function become<T extends object>(target: T, source: T, kept: Partial<T> = {}): T {
  if (target === source) return target;
  for (const key in target) if (!(key in source)) delete target[key];
  return Object.assign(target, source, kept);
}

const byId = <T extends { id: string }>(things: readonly T[]): Map<string, T> =>
  new Map(things.map((thing) => [thing.id, thing]));

/** Makes a draft equal to an edited state. It keeps the draft's own objects, because a paused rule still holds them. */
export function adopt(draft: ChaseState, edited: ChaseState): void {
  const replaced = draft.vehicles.filter((vehicle, place) => vehicle !== edited.vehicles[place]);
  const vehicles = byId(replaced);
  const people = byId(replaced.flatMap(({ crew }) => crew));
  const adoptPerson = (next: CrewMember): CrewMember => {
    const person = people.get(next.id);
    if (!person || person === next) return next;
    const weapon = person.weapon && next.weapon ? become(person.weapon, next.weapon) : next.weapon;
    return become(person, next, { stats: become(person.stats, next.stats), weapon });
  };
  const adoptVehicle = (next: Vehicle): Vehicle => {
    const vehicle = vehicles.get(next.id);
    if (!vehicle || vehicle === next) return next;
    return become(vehicle, next, { stats: become(vehicle.stats, next.stats), crew: next.crew.map(adoptPerson) });
  };
  become(draft, edited, {
    vehicles: edited.vehicles.map(adoptVehicle),
    scene: become(draft.scene, edited.scene),
    options: become(draft.options, edited.options),
  });
}
