import type { ConditionScale, Kind, Model, Portability, WeaponKind } from '@chasekit/core';
import { WEAPON_STATS } from './rules/weapons';
import { ALL_BOXES, type CarStats, type Shadowrun, type WeaponStats } from './schema';

type Row = [
  handling: number,
  speedRating: number,
  acceleration: number,
  body: number,
  armor: number,
  signature: number,
  autonav: number,
  sensor: number,
];

const model = (name: string, kind: Kind, row: Row, rest?: Partial<CarStats>): Model<Shadowrun> => {
  const [handling, speedRating, acceleration, body, armor, signature, autonav, sensor] = row;
  return {
    name,
    kind,
    stats: { handling, speedRating, acceleration, body, armor, signature, autonav, sensor, ...rest },
  };
};

const ours = (...args: Parameters<typeof model>): Model<Shadowrun> => ({ ...model(...args), house: true });

/** The two cars of the source's example, with the base game's stats. The rest are chasekit's own. */
export const MODELS = {
  westwind: model('Eurocar Westwind 2000', 'sports-car', [3, 210, 10, 3, 0, 2, 3, 1]),
  americar: model('Ford Americar', 'family-car', [4, 105, 8, 3, 0, 2, 2, 1]),
  'street-bike': ours('Street Bike', 'motorcycle', [3, 180, 13, 2, 0, 2, 0, 1], { seatBelts: false }),
  runabout: ours('Runabout', 'compact-car', [4, 90, 6, 2, 0, 3, 1, 1]),
  'patrol-car': ours('Patrol Car', 'family-car', [4, 140, 9, 3, 2, 2, 3, 3]),
  'panel-van': ours('Panel Van', 'van', [4, 90, 6, 4, 0, 2, 2, 1]),
  hauler: ours('Hauler', 'truck', [5, 85, 4, 6, 0, 2, 2, 1]),
  'riot-wagon': ours('Riot Wagon', 'armored-car', [5, 100, 5, 5, 4, 2, 3, 2]),
  speedboat: ours('Speedboat', 'boat', [4, 75, 7, 3, 0, 3, 1, 1], { seatBelts: false }),
  helicopter: ours('Helicopter', 'aircraft', [4, 200, 14, 4, 0, 3, 3, 3]),
  runner: ours('Runner', 'foot', [5, 12, 3, 3, 0, 4, 0, 2], { seatBelts: false }),
  horse: ours('Horse', 'mount', [4, 36, 8, 4, 0, 4, 0, 2], { seatBelts: false }),
};

function weaponKind({ power, level, extreme }: WeaponStats): WeaponKind {
  if (level === 'light' || power < 6) return 'pistol';
  if (level === 'moderate') return extreme > 100 ? 'rifle' : 'pistol';
  return power < 10 ? 'rifle' : 'heavy';
}

/** The last box is filled only by a condition of 0. */
const monitor = <Field extends string>(field: Field): ConditionScale<Record<Field, number>> => ({
  read: (stats) => (ALL_BOXES - stats[field]) / ALL_BOXES,
  write(stats, fraction) {
    stats[field] = ALL_BOXES - Math.max(Math.ceil(fraction), Math.round(ALL_BOXES * fraction));
  },
});

export const portable: Portability<Shadowrun> = {
  kinds: {
    motorcycle: MODELS['street-bike'].stats,
    'compact-car': MODELS.runabout.stats,
    'family-car': MODELS.americar.stats,
    'sports-car': MODELS.westwind.stats,
    van: MODELS['panel-van'].stats,
    truck: MODELS.hauler.stats,
    'armored-car': MODELS['riot-wagon'].stats,
    boat: MODELS.speedboat.stats,
    aircraft: MODELS.helicopter.stats,
    foot: MODELS.runner.stats,
    mount: MODELS.horse.stats,
  },
  skills: {
    novice: { driving: 3, firearms: 3, reaction: 3 },
    competent: { driving: 4, firearms: 4, reaction: 4 },
    expert: { driving: 6, firearms: 6, reaction: 4 },
    ace: { driving: 7, firearms: 7, reaction: 6 },
  },
  weapons: WEAPON_STATS,
  weaponKind,
  roads: { open: { terrain: 'open' }, normal: { terrain: 'normal' }, tight: { terrain: 'tight' } },
  vehicleCondition: monitor('damage'),
  crewCondition: monitor('wounds'),
};
