import { extendRuleset, rollDie, schema } from '@chasekit/core';
import percentile from '@chasekit/ruleset-percentile';

export default extendRuleset(percentile, {
  id: 'nitro',
  name: 'Percentile with nitro',
  schemas: { vehicle: schema.object({ nitro: schema.integer('Nitro shots', { maximum: 9, default: 2 }) }) },
  messages: { 'option.nitro': 'Hit the nitro', 'roll.nitro': 'nitro', 'blocked.no-nitro': 'The bottle is empty.' },
  actions: {
    nitro: {
      help: 'Spend a shot of nitro, to gain 3 on anything but a 1.',
      blocked: ({ vehicle }) => (vehicle.stats.nitro > 0 ? undefined : 'no-nitro'),
      chance: () => 5 / 6,
      suggest: ({ vehicle }) => vehicle.side === 'quarry' || vehicle.gap > 2,
      play({ vehicle }, table) {
        vehicle.stats.nitro--;
        if (rollDie(table, { vehicle, key: 'nitro', sides: 6 }) > 1) table.gain(vehicle, 3);
      },
    },
  },
});
