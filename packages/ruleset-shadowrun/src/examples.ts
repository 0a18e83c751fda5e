import type { Scenario } from '@chasekit/core';
import type { Shadowrun } from './schema';

export const examples: readonly Scenario<Shadowrun>[] = [
  {
    ruleset: 'shadowrun',
    name: 'Extraction in the rain',
    scene: { weather: 'rain' },
    vehicles: [
      {
        id: 'runners',
        side: 'quarry',
        model: 'panel-van',
        crew: [
          { name: 'Gasket', player: true, stats: { driving: 6, vcr: 1, reaction: 6 } },
          { name: 'Marrow', player: true, skill: 'expert', weapon: { kind: 'rifle', level: 'serious' } },
        ],
      },
      {
        id: 'security',
        side: 'pursuer',
        model: 'patrol-car',
        gap: 'medium',
        stats: { armor: 3, body: 7 },
        crew: [
          { name: 'Okafor', skill: 'expert', stats: { vcr: 1 } },
          { name: 'Brandt', weapon: 'pistol' },
        ],
      },
      { id: 'outrider', side: 'pursuer', model: 'street-bike', gap: 'close', crew: [{ name: 'Sato' }] },
    ],
  },
  {
    ruleset: 'shadowrun',
    name: 'Go-gang in the night market',
    scene: { terrain: 'restricted', traffic: 'light', trafficSpeed: 50 },
    vehicles: [
      {
        id: 'courier',
        side: 'quarry',
        model: 'westwind',
        crew: [{ name: 'Vesper', player: true, skill: 'expert', stats: { stealth: 6 } }],
      },
      {
        id: 'boss',
        side: 'pursuer',
        model: 'street-bike',
        gap: 'far',
        crew: [{ name: 'Hacksaw', skill: 'expert', weapon: 'pistol' }],
      },
      {
        id: 'prospect',
        side: 'pursuer',
        model: 'street-bike',
        gap: 'close',
        crew: [{ name: 'Flea', skill: 'novice' }],
      },
    ],
  },
  {
    ruleset: 'shadowrun',
    name: 'Run for the border',
    road: 'open',
    goal: { round: 7, name: 'The border' },
    vehicles: [
      {
        id: 'runners',
        side: 'quarry',
        model: 'americar',
        crew: [
          { name: 'Gasket', player: true },
          { name: 'Vesper', player: true },
        ],
      },
      { id: 'patrol', side: 'pursuer', model: 'patrol-car', gap: 'medium', crew: [{ name: 'Okafor' }] },
    ],
    script: [
      {
        round: 2,
        edits: [
          { type: 'add-vehicle', vehicle: { id: 'outrider', side: 'pursuer', model: 'street-bike', gap: 'close' } },
        ],
      },
      { round: 5, road: 'normal', hazard: { name: 'A jackknifed hauler' } },
    ],
  },
];
