import { extendRuleset, gapBetween, rollDie } from '@chasekit/core';
import electricState from '@chasekit/ruleset-electric-state';

export default extendRuleset(electricState, {
  id: 'gritty',
  name: 'Harder knocks',
  rules: {
    ramDamage: (usual, ...given) => 2 * usual(...given),
    accident: (usual, table, row) =>
      table === 'road' && row === 1 ? { name: 'Into the ditch', effect: 'flip' } : usual(table, row),
  },
  actions: {
    stunt: null,
    'oil-slick': {
      help: 'Pour oil for a pursuer at Short range or nearer. On a 5 or 6, it has an accident.',
      offered: ({ vehicle }) => vehicle.side === 'quarry',
      targets: ({ opponents }) => opponents,
      blocked: ({ vehicle, target }) => (gapBetween(vehicle, target) > 1 ? 'too-far-back' : undefined),
      chance: () => 2 / 6,
      suggest: () => true,
      play({ vehicle, target }, table) {
        if (rollDie(table, { vehicle, key: 'oil', sides: 6 }) >= 5) table.apply('accident', { vehicle: target.id });
      },
    },
  },
  messages: {
    'option.oil-slick': 'Pour oil for {target}',
    'blocked.too-far-back': '{target} has time to steer round it.',
    'roll.oil': 'oil slick',
  },
});
