import type { Kind, Model, Portability } from '@chasekit/core';
import { crewCondition, vehicleCondition } from './rules/condition';
import { weaponKind } from './rules/weapons';
import type { CarStats, Percentile, WeaponStats } from './schema';

type Row = [armor: number, hitPoints: number, size: number, speed: number];

const model = (name: string, kind: Kind, row: Row, rest: Partial<CarStats> = {}): Model<Percentile> => {
  const [armor, hitPoints, size, speed] = row;
  return { name, kind, stats: { armor, hitPoints, size, speed, ...rest } };
};

/** The vehicles of the source's table. Armor and Hit Points are the source's, and the other stats are chasekit's. */
export const MODELS = {
  motorcycle: model('Motorcycle', 'motorcycle', [2, 30, 1, 4], { tires: 2, headlights: 1, safetyEquipment: false }),
  'compact-car': model('Compact Car', 'compact-car', [2, 30, 2, 2]),
  coupe: model('Coupe', 'sports-car', [3, 30, 2, 3]),
  'sports-car': model('Sports Car', 'sports-car', [3, 30, 2, 4]),
  'full-size-car': model('Full-Size Car', 'family-car', [4, 60, 3, 3]),
  'luxury-car': model('Luxury Car', 'family-car', [4, 60, 3, 3]),
  truck: model('Truck', 'truck', [5, 75, 5, 2]),
  'light-armored-car': model('Light Armored Car', 'armored-car', [12, 60, 4, 2]),
  'heavy-armored-car': model('Heavy Armored Car', 'armored-car', [15, 75, 5, 1]),
  'light-tank': model('Light Tank', 'armored-car', [15, 75, 6, 1], { tires: 0 }),
};

export const PISTOL: WeaponStats = { dice: 1, sides: 10, bonus: 0, extraDice: 0, extraSides: 4, range: 3 };

const ON_LEGS = { hitPoints: 30, size: 1, tires: 0, headlights: 0, safetyEquipment: false };

export const portable: Portability<Percentile> = {
  kinds: {
    motorcycle: MODELS.motorcycle.stats,
    'compact-car': MODELS['compact-car'].stats,
    'family-car': MODELS['full-size-car'].stats,
    'sports-car': MODELS['sports-car'].stats,
    van: { armor: 4, hitPoints: 60, size: 4, speed: 2 },
    truck: MODELS.truck.stats,
    'armored-car': MODELS['light-armored-car'].stats,
    boat: {
      element: 'water',
      armor: 2,
      hitPoints: 45,
      size: 3,
      speed: 2,
      tires: 0,
      headlights: 1,
      safetyEquipment: false,
    },
    aircraft: { element: 'air', armor: 2, hitPoints: 45, size: 5, speed: 6, tires: 0, headlights: 1 },
    foot: { ...ON_LEGS, armor: 0, speed: 0 },
    mount: { ...ON_LEGS, armor: 1, speed: 1 },
  },
  skills: {
    novice: { drive: 35, firearms: 35, dex: 9 },
    competent: { drive: 50, firearms: 50, dex: 11 },
    expert: { drive: 65, firearms: 65, dex: 14 },
    ace: { drive: 80, firearms: 80, dex: 17 },
  },
  weapons: {
    pistol: PISTOL,
    rifle: { dice: 2, sides: 6, bonus: 2, range: 6 },
    heavy: { dice: 3, sides: 6, bonus: 4, range: 9 },
  },
  roads: { open: { terrain: 'open' }, normal: { terrain: 'normal' }, tight: { terrain: 'tight' } },
  weaponKind,
  vehicleCondition,
  crewCondition,
};
