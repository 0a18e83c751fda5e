import type { Messages } from '@chasekit/core';
import { counted, minus } from './words';

const money = (sum: string | undefined): string => Number(sum).toFixed(2).replace('.00', '');

function duration(hours: string | undefined): string {
  const minutes = Math.round(60 * Number(hours));
  const whole = minutes < 60 ? '' : counted(Math.floor(minutes / 60), 'hour');
  return whole && minutes % 60 === 0 ? whole : `${whole} ${counted(minutes % 60, 'minute')}`.trim();
}

/** What the procedures report. */
export const findings: Messages = {
  'finding.outcome': '',
  'finding.roll': '',
  'finding.arrived.yes': 'arrived',
  'finding.arrived.no': 'crashed on the way',
  'finding.malfunction.yes': 'something gives out',
  'finding.malfunction.no': 'nothing goes wrong',
  'finding.hours': ({ value }) => duration(value),
  'finding.weeklyHours': ({ value }) => `${duration(value)} needed each week`,
  'finding.outstanding': ({ value }) => `${duration(value)} outstanding`,
  'finding.days': ({ value }) => (value === '0' ? '' : `${counted(Math.ceil(10 * Number(value)) / 10, 'day')} of work`),
  'finding.percent': ({ value }) => (value === '0' ? 'nothing to pay' : `${value}% of the price`),
  'finding.cost': ({ value }) => (value === '0' ? '' : `costing ${money(value)}`),
  'finding.dollars': ({ value }) => `$${money(value)}`,
  'finding.damage': ({ value }) => (value === '0' ? 'no damage' : `${value} damage before armour`),
  'finding.dealt': '{value} after armour',
  'finding.vam': ({ value }) => `VAM ${minus(value)}`,
  'finding.wear': 'wear {value}',
  'finding.limits': ({ value }) => `1 to 4 end at ${value?.replaceAll(' ', ', ')} m`,
  'finding.ranges': 'where fire is {value}',
  'finding.metres': '{value} m a round',
  'finding.dex': 'at DEX {value}',
  'finding.levelsGained': ({ value }) => `${counted(value, 'level')} gained`,
  'finding.least': 'award at least {value}',
  'finding.most': 'at most {value}',
  'finding.bonusCost': 'and a temporary +5 costs {value}',
  'field.damage': 'Damage before armour',
  'field.vam': 'VAM',
  'field.limits': 'Band ends in metres',
  'field.metres': 'Metres a round',
  'field.dex': 'Moves at DEX',
  'field.dl': 'DL',
  'field.av': 'AV',
};
