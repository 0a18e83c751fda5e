import type { Kind, Model, Portability } from '@chasekit/core';
import { crewCondition, vehicleCondition } from './rules/condition';
import type { CarStats, StocsLite } from './schema';

type Row = [maxSpeed: number, agility: number, av: number, dl: number];

const statsOf = ([maxSpeed, agility, av, dl]: Row, rest?: Partial<CarStats>): Partial<CarStats> => ({
  maxSpeed,
  agility,
  av,
  dl,
  ...rest,
});

const model = (name: string, kind: Kind, row: Row, rest: Partial<CarStats>): Model<StocsLite> => ({
  name,
  kind,
  stats: statsOf(row, rest),
});

type CarNotes = [seats: number, airbags: number, price: number];

const car = (name: string, kind: Kind, row: Row, notes: CarNotes, rest?: Partial<CarStats>): Model<StocsLite> => {
  const [seats, airbags, price] = notes;
  return model(name, kind, row, { seats, airbags, price, ...rest });
};

const fromMph = (mph: number): number => Math.round(mph * 1.609344);
const OFF_ROAD = { locomotion: 'off-road' } as const;

/** The source's nineteen vehicles, with their prices in pounds. */
export const MODELS = {
  'suzuki-dr650': model('Suzuki DR650RE', 'motorcycle', [144, 20, 3, 3], { price: 4_000, ...OFF_ROAD }),
  'kawasaki-gpz1100': model('Kawasaki GPZ1100', 'motorcycle', [247, 20, 3, 3], { price: 7_000 }),
  'alfa-romeo-146': car('Alfa Romeo 146 1.6 L', 'family-car', [205, 15, 6, 6], [5, 1, 14_000]),
  'alfa-romeo-164': car('Alfa Romeo 164 Cloverleaf', 'sports-car', [273, 20, 6, 6], [5, 1, 31_000]),
  'bmw-528i': car('BMW 528i SE', 'sports-car', [243, 20, 6, 6], [5, 2, 30_000]),
  'fiat-punto': car('Fiat Punto 55 S 1.1 3dr', 'compact-car', [167, 15, 6, 4], [5, 0, 7_000]),
  'ford-escort': car('Ford Escort 1.4 L 4dr', 'family-car', [189, 15, 6, 6], [5, 1, 12_000]),
  'land-rover-defender': car('Land Rover Defender 90', 'van', [151, 15, 7, 6], [5, 0, 19_000], OFF_ROAD),
  'lotus-esprit': car('Lotus Esprit Sport 300', 'sports-car', [303, 25, 5, 6], [2, 0, 65_000]),
  'mazda-121': car('Mazda 121 1.2 GXi', 'compact-car', [180, 15, 6, 4], [5, 0, 8_000]),
  'mazda-mx5': car('Mazda MX5 1.8i S', 'sports-car', [208, 15, 6, 6], [2, 1, 18_000]),
  'mercedes-s600': car('Mercedes S600 Limousine', 'family-car', [279, 20, 7, 6], [5, 2, 102_000]),
  'mitsubishi-spacewagon': car('Mitsubishi Spacewagon', 'van', [198, 15, 6, 6], [7, 1, 17_000]),
  'range-rover': car('Range Rover 4.0 V8', 'family-car', [208, 15, 6, 6], [5, 2, 35_000], OFF_ROAD),
  'suzuki-vitara': car('Suzuki Vitara JLX Est 3dr', 'family-car', [156, 15, 6, 6], [4, 0, 12_000]),
  'toyota-corolla': car('Toyota Corolla Sportif', 'family-car', [189, 15, 6, 6], [5, 1, 11_000]),
  'volvo-v40': car('Volvo V40 Estate TD CD', 'family-car', [201, 15, 7, 6], [5, 1, 20_000]),
  'shorts-330': model('Shorts 330', 'aircraft', [fromMph(219), 25, 8, 4], { seats: 30 }),
  'saab-340': model('Saab 340', 'aircraft', [fromMph(316), 25, 8, 4], { seats: 35 }),
};

const ON_LEGS: Partial<CarStats> = {
  ...OFF_ROAD,
  seatbelts: false,
  // biome-ignore format: by a d10
  effectTable: ['mobility', 'occupant', 'occupant', 'cargo', 'mobility', 'mobility', 'occupant', 'body', 'body', 'body'],
};

export const portable: Portability<StocsLite> = {
  kinds: {
    motorcycle: statsOf([247, 20, 3, 3], { seatbelts: false }),
    'compact-car': statsOf([167, 15, 6, 4]),
    'family-car': statsOf([189, 15, 6, 6]),
    'sports-car': statsOf([273, 20, 6, 6]),
    van: statsOf([151, 15, 6, 6]),
    truck: statsOf([120, 10, 6, 8], { size: 10 }),
    'armored-car': statsOf([100, 10, 100, 12], { armoured: true, firingPorts: true, ...OFF_ROAD }),
    boat: statsOf([70, 5, 6, 6], { locomotion: 'water', seatbelts: false }),
    aircraft: statsOf([fromMph(219), 25, 8, 4], { locomotion: 'air', size: 10 }),
    foot: statsOf([25, 2, 0, 3], { ...ON_LEGS, size: 0, mass: 75 }),
    mount: statsOf([55, 4, 0, 5], { ...ON_LEGS, mass: 550 }),
  },
  skills: {
    novice: { drive: 7, combat: 7 },
    competent: { drive: 10, combat: 10 },
    expert: { drive: 13, combat: 13 },
    ace: { drive: 16, combat: 16 },
  },
  weapons: { pistol: { dice: 2, rng: 20 }, rifle: { dice: 4, rng: 100 }, heavy: { dice: 6, rng: 200 } },
  weaponKind({ dice, rng }) {
    if (dice >= 6) return 'heavy';
    return dice >= 4 || (dice === 3 && rng > 50) ? 'rifle' : 'pistol';
  },
  roads: { open: { terrain: 'open' }, normal: { terrain: 'normal' }, tight: { terrain: 'close' } },
  vehicleCondition,
  crewCondition,
};
