import type { Kind, Model, Portability } from '@chasekit/core';
import { vehicleCondition } from './rules/condition';
import type { CarStats, ElectricState } from './schema';

type Row = [passengers: number, maneuverability: number, speed: number, hull: number, armor: number];

const model = (name: string, kind: Kind, row: Row, rest: Partial<CarStats>): Model<ElectricState> => {
  const [passengers, maneuverability, speed, hull, armor] = row;
  return { name, kind, stats: { passengers, maneuverability, speed, hull, armor, ...rest } };
};

/** The source's fourteen typical vehicles. */
export const MODELS = {
  horse: model('Horse', 'mount', [1, 0, 2, 3, 0], { cost: 1_000, ownAgility: 6, tank: 0 }),
  bicycle: model('Bicycle', 'motorcycle', [0, 1, 2, 3, 0], { cost: 300, tank: 0 }),
  motorcycle: model('Motorcycle', 'motorcycle', [1, 2, 3, 4, 2], { cost: 5_000 }),
  'dirt-bike': model('Dirt Bike', 'motorcycle', [0, 3, 2, 3, 0], { cost: 3_000 }),
  '2wd-car': model('2WD Car', 'family-car', [4, 2, 3, 6, 4], { cost: 10_000 }),
  '4wd-car': model('4WD Car', 'family-car', [4, 3, 2, 6, 4], { cost: 15_000 }),
  'pickup-truck': model('Pickup Truck', 'van', [5, 2, 2, 8, 4], { cost: 20_000 }),
  van: model('Van', 'van', [7, 2, 2, 8, 4], { cost: 25_000 }),
  'light-truck': model('Light Truck', 'truck', [14, 1, 2, 12, 4], { cost: 30_000 }),
  'heavy-truck': model('Heavy Truck', 'truck', [16, 1, 2, 14, 4], { cost: 50_000 }),
  bus: model('Bus', 'truck', [50, 1, 2, 12, 4], { cost: 40_000 }),
  'small-motorboat': model('Small Motorboat', 'boat', [7, 2, 3, 5, 2], { cost: 12_000, element: 'water' }),
  helicopter: model('Helicopter', 'aircraft', [4, 3, 4, 6, 3], { cost: 200_000, element: 'air' }),
  'military-drone-ship': model('Military Drone Ship', 'aircraft', [0, 3, 5, 12, 8], { element: 'air', remote: true }),
};

const unpriced = ({ stats: { cost: _, ...stats } }: Model<ElectricState>): Partial<CarStats> => stats;

export const portable: Portability<ElectricState> = {
  kinds: {
    motorcycle: unpriced(MODELS.motorcycle),
    'compact-car': { passengers: 3, maneuverability: 2, speed: 2, hull: 5, armor: 3 },
    'family-car': unpriced(MODELS['2wd-car']),
    'sports-car': { passengers: 1, maneuverability: 3, speed: 4, hull: 5, armor: 3 },
    van: unpriced(MODELS.van),
    truck: unpriced(MODELS['light-truck']),
    'armored-car': { passengers: 5, maneuverability: 1, speed: 2, hull: 12, armor: 8 },
    boat: unpriced(MODELS['small-motorboat']),
    aircraft: unpriced(MODELS.helicopter),
    foot: { passengers: 0, maneuverability: 0, speed: 1, hull: 4, armor: 0, tank: 0 },
    mount: unpriced(MODELS.horse),
  },
  skills: { novice: { agility: 2 }, competent: { agility: 3 }, expert: { agility: 4 }, ace: { agility: 6 } },
  weapons: {
    pistol: { bonus: 2, damage: 2, range: 'medium' },
    rifle: { bonus: 2, damage: 2, range: 'long' },
    heavy: { bonus: 3, damage: 3, range: 'extreme' },
  },
  roads: {
    open: { obstacles: false, room: 2 },
    normal: { obstacles: false, room: 0 },
    tight: { obstacles: true, room: -1 },
  },
  weaponKind({ damage, range }) {
    const power = damage + Number(range === 'long' || range === 'extreme');
    return power > 3 ? 'heavy' : power > 2 ? 'rifle' : 'pistol';
  },
  vehicleCondition,
};
