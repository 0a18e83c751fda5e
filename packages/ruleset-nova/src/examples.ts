import type { Scenario } from '@chasekit/core';
import type { Nova } from './schema';

export const examples: readonly Scenario<Nova>[] = [
  {
    name: 'Last exit before the border',
    vehicles: [
      {
        id: 'coupe',
        side: 'quarry',
        kind: 'sports-car',
        crew: [
          { name: 'Vesna', player: true },
          { name: 'Tam', player: true, weapon: 'pistol' },
        ],
      },
      {
        id: 'patrol',
        side: 'pursuer',
        model: 'patrol-car',
        gap: 'close',
        crew: [
          { name: 'Okafor', skill: 'expert' },
          { name: 'Lund', weapon: 'rifle', stats: { armor: [1, 1, 1] } },
        ],
      },
      { id: 'outrider', side: 'pursuer', kind: 'motorcycle', gap: 'medium', crew: [{ name: 'Bex' }] },
    ],
  },
  {
    name: 'The envoy’s limousine',
    goal: { round: 10, name: 'The embassy gates' },
    vehicles: [
      {
        id: 'limousine',
        side: 'quarry',
        model: 'limousine',
        stats: { windows: 'small' },
        crew: [
          { name: 'Anselm', player: true, skill: 'ace' },
          { name: 'Ruth', player: true, weapon: 'heavy' },
          { name: 'The envoy', skill: 'novice' },
        ],
      },
      {
        id: 'raiders',
        side: 'pursuer',
        model: 'gun-truck',
        gap: 60,
        stats: { windows: 'none' },
        crew: [{ name: 'Crow', skill: 'ace' }, { name: 'Dunya' }],
      },
    ],
  },
  {
    name: 'The last ferry',
    road: 'open',
    goal: { round: 9, name: 'The ferry ramp' },
    vehicles: [
      {
        id: 'estate',
        side: 'quarry',
        kind: 'family-car',
        crew: [
          { name: 'Ilse', player: true },
          { name: 'Joon', player: true },
        ],
      },
      { id: 'customs', side: 'pursuer', model: 'patrol-car', gap: 60, crew: [{ name: 'Maro', skill: 'expert' }] },
    ],
    script: [
      {
        round: 3,
        say: 'Headlights swing out of the cannery yard.',
        edits: [{ type: 'add-vehicle', vehicle: { id: 'watchman', side: 'pursuer', kind: 'van', gap: 'close' } }],
      },
      {
        round: 5,
        say: 'Down into the harbour lanes.',
        road: 'tight',
        hazard: { name: 'Stacked nets', difficulty: 'normal' },
      },
    ],
  },
];
