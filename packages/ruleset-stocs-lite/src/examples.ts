import type { Scenario } from '@chasekit/core';
import type { StocsLite } from './schema';

export const examples: readonly Scenario<StocsLite>[] = [
  {
    ruleset: 'stocs-lite',
    name: 'The ring road at dawn',
    vehicles: [
      {
        id: 'volvo',
        side: 'quarry',
        model: 'volvo-v40',
        crew: [
          { name: 'Niamh', player: true, stats: { drive: 12, dex: 12 } },
          { name: 'Declan', player: true, weapon: 'pistol' },
        ],
      },
      {
        id: 'alfa',
        side: 'pursuer',
        model: 'alfa-romeo-146',
        gap: 2,
        crew: [{ name: 'Costello' }, { name: 'Burke', weapon: 'pistol' }],
      },
      { id: 'escort', side: 'pursuer', model: 'ford-escort', gap: 3, crew: [{ name: 'Quinn' }] },
    ],
  },
  {
    ruleset: 'stocs-lite',
    name: 'Across the firing range',
    scene: { offRoad: true },
    vehicles: [
      {
        id: 'land-rover',
        name: 'Land Rover',
        side: 'quarry',
        model: 'land-rover-defender',
        stats: { wear: 3 },
        crew: [
          { name: 'Orla', player: true },
          { name: 'Tom', player: true, skill: 'expert', weapon: 'rifle', stats: { mechanic: 9 } },
        ],
      },
      {
        id: 'scout-car',
        side: 'pursuer',
        kind: 'armored-car',
        gap: 2,
        stats: { weapons: [{ name: 'machine gun', dice: 5, rng: 200, fixed: false }], fireControl: 'basic' },
        crew: [{ name: 'Corporal Dunne' }, { name: 'Gunner Walsh' }],
      },
    ],
  },
  {
    ruleset: 'stocs-lite',
    name: 'The last ferry',
    road: 'normal',
    goal: { round: 7, name: 'The ferry ramp' },
    actions: ['shortcut', 'throw'],
    vehicles: [
      {
        id: 'punto',
        side: 'quarry',
        model: 'fiat-punto',
        crew: [
          { name: 'Aoife', player: true },
          { name: 'Ciarán', player: true },
        ],
      },
      { id: 'corolla', side: 'pursuer', model: 'toyota-corolla', gap: 2 },
    ],
    script: [
      {
        round: 3,
        say: 'A second car pulls out.',
        edits: [
          { type: 'add-vehicle', vehicle: { id: 'bmw', name: 'BMW', side: 'pursuer', model: 'bmw-528i', gap: 2 } },
        ],
      },
      { round: 6, hazard: { name: 'Fish crates' } },
    ],
  },
];
