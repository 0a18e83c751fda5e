import type { Kind, Model, Portability } from '@chasekit/core';
import { crewCondition, vehicleCondition } from './rules/condition';
import { standInCheck } from './rules/dice';
import type { CarStats, Nova } from './schema';

type Stats = Partial<CarStats>;
type Motion = [cruiseSpeed: number, maxSpeed: number, acceleration: number, handling: number, autonomy: number];
type Body = [resilience: number, safety: number, capacity: number, mounting: number];

function statsOf(motion: Motion, body: Body, rest: Stats = {}): Stats {
  const [cruiseSpeed, maxSpeed, acceleration, handling, autonomy] = motion;
  const [resilience, safety, capacity, mounting] = body;
  return { cruiseSpeed, maxSpeed, acceleration, handling, autonomy, resilience, safety, capacity, mounting, ...rest };
}

const KINDS: Readonly<Record<Kind, Stats>> = {
  motorcycle: statsOf([120, 210, 40, -1, 300], [6, 3, 2, 1], { size: 'small', armor: [-1, -1, -1] }),
  'compact-car': statsOf([95, 160, 24, 0, 500], [10, 4, 4, 2]),
  'family-car': statsOf([100, 180, 30, 0, 600], [12, 5, 5, 3]),
  'sports-car': statsOf([115, 240, 40, -1, 450], [10, 5, 2, 2]),
  van: statsOf([95, 150, 20, 0, 600], [14, 5, 8, 6]),
  truck: statsOf([85, 130, 14, 0, 900], [20, 6, 3, 12], { size: 'large', armor: [1, 1, 0] }),
  'armored-car': statsOf([90, 140, 16, 0, 500], [18, 7, 6, 6], {
    size: 'large',
    armor: [3, 3, 2],
    windows: 'small',
    glass: [2, 2, 1],
  }),
  boat: statsOf([60, 100, 16, 0, 200], [10, 4, 6, 3]),
  aircraft: statsOf([180, 260, 30, 0, 600], [10, 3, 4, 4]),
  foot: statsOf([15, 27, 12, 1, 30], [6, 5, 6, 0], { size: 'small', armor: [-2, -2, -2] }),
  mount: statsOf([30, 55, 20, 0, 60], [10, 4, 2, 0], { armor: [-2, -2, -2] }),
};

const model = (name: string, kind: Kind, stats: Stats): Model<Nova> => ({ name, kind, stats, house: true });
const GUN = { damageType: 'kinetic', lethal: true, explosive: false } as const;

/** chasekit's own vehicles: the source's text breaks off before its tables. Each lists how it differs from its kind. */
export const MODELS = {
  scooter: model('Scooter', 'motorcycle', { cruiseSpeed: 60, maxSpeed: 90, acceleration: 20, resilience: 4 }),
  'patrol-car': model('Patrol car', 'family-car', {
    cruiseSpeed: 110,
    maxSpeed: 210,
    acceleration: 36,
    devices: [{ name: 'radio', mounting: 0 }],
  }),
  limousine: model('Armored limousine', 'family-car', {
    acceleration: 20,
    handling: 1,
    resilience: 16,
    safety: 7,
    armor: [2, 2, 1],
    glass: [1, 1, 0],
  }),
  'gun-truck': model('Gun truck', 'van', {
    armor: [1, 1, 0],
    weapons: [{ ...GUN, name: 'machine gun', mounting: 2, damage: 5, damageTarget: 4, range: 300 }],
  }),
  'troop-carrier': model('Troop carrier', 'armored-car', { capacity: 12, windows: 'none', sealed: true }),
  gunship: model('Gunship', 'aircraft', {
    armor: [1, 1, 1],
    weapons: [{ ...GUN, name: 'rocket pod', mounting: 3, damage: 8, damageTarget: 3, range: 500, explosive: true }],
    devices: [{ name: 'searchlight', mounting: 1 }],
  }),
};

export const portable: Portability<Nova> = {
  kinds: KINDS,
  skills: {
    novice: { driving: 2, shooting: 2 },
    competent: { driving: 3, shooting: 3 },
    expert: { driving: 4, shooting: 4 },
    ace: { driving: 6, shooting: 6 },
  },
  weapons: {
    pistol: { damage: 3, damageTarget: 5, range: 60 },
    rifle: { damage: 3, damageTarget: 4, range: 200 },
    heavy: { damage: 6, damageTarget: 3, range: 400 },
  },
  roads: { open: { congestion: -1 }, normal: { congestion: 0 }, tight: { congestion: 2 } },
  weaponKind({ damage, damageTarget }) {
    // On average the three above deal 1, 1½ and 4 points against armor 0.
    const points = damage * standInCheck.odds(1, damageTarget).success;
    return points < 1.25 ? 'pistol' : points < 3 ? 'rifle' : 'heavy';
  },
  vehicleCondition,
  crewCondition,
};
