import type { Scenario } from '@chasekit/core';
import type { Percentile } from './schema';

export const examples: readonly Scenario<Percentile>[] = [
  {
    ruleset: 'percentile',
    name: 'Leaving the auction',
    road: 'tight',
    vehicles: [
      {
        id: 'coupe',
        side: 'quarry',
        model: 'coupe',
        crew: [
          { name: 'Nora', player: true, stats: { drive: 60, dex: 14 } },
          { name: 'Felix', player: true, weapon: 'pistol' },
        ],
      },
      { id: 'limousine', side: 'pursuer', model: 'luxury-car', gap: 3, crew: [{ name: 'Voss', skill: 'expert' }] },
      { id: 'outrider', side: 'pursuer', model: 'motorcycle', gap: 2, crew: [{ name: 'Lenz' }] },
    ],
  },
  {
    ruleset: 'percentile',
    name: 'Night run to the border',
    scene: { dark: true },
    goal: { round: 10, name: 'The border' },
    vehicles: [
      {
        id: 'truck',
        side: 'quarry',
        model: 'truck',
        crew: [
          { name: 'Dolores', player: true, skill: 'ace' },
          { name: 'Sam', player: true, weapon: 'rifle' },
        ],
      },
      {
        id: 'customs',
        side: 'pursuer',
        model: 'full-size-car',
        gap: 2,
        crew: [
          { name: 'Baird', skill: 'expert' },
          { name: 'Okafor', weapon: 'rifle' },
        ],
      },
      { id: 'checkpoint', side: 'pursuer', model: 'light-armored-car', gap: -2, crew: [{ name: 'Marsh' }] },
    ],
  },
  {
    ruleset: 'percentile',
    name: 'The last ferry',
    road: 'open',
    goal: { round: 8, name: 'The ferry' },
    vehicles: [
      {
        id: 'taxi',
        side: 'quarry',
        model: 'full-size-car',
        crew: [
          { name: 'Imre', player: true },
          { name: 'Wanda', player: true, weapon: 'pistol' },
        ],
      },
      { id: 'detectives', side: 'pursuer', model: 'full-size-car', gap: 2, crew: [{ name: 'Roth', skill: 'expert' }] },
    ],
    script: [
      {
        round: 3,
        say: 'A truck pulls out of a side road.',
        edits: [{ type: 'add-vehicle', vehicle: { id: 'truck', side: 'pursuer', model: 'truck', gap: 1 } }],
      },
      { round: 6, say: 'Down into the harbor.', road: 'tight', hazard: { name: 'Wet cobbles', difficulty: 'normal' } },
    ],
  },
];
