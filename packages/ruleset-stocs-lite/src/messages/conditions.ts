import type { Messages } from '@chasekit/core';
import type { Shown } from './words';

/** A row of the conditions table: what is met, which is `onRoad` unless boats or aircraft meet it, and what it does. */
const row =
  (onRoad: string, effect: string) =>
  ({ met = onRoad }: Shown): string =>
    `${met.replaceAll(', ', ' or ')} (${effect})`;

/** The table's own rows, with some words for a drive roll and a crash check. */
const rowsIn = (prefix: string, rolls: string, check: string): Messages => ({
  [`${prefix}conditions.11`]: row('a bad surface', `−5 to ${rolls}, but not to ${check}s`),
  [`${prefix}conditions.12`]: row('an obstacle', `−5 to ${rolls}`),
  [`${prefix}conditions.13`]: row('a pedestrian', `−5 to the quarry’s ${rolls}`),
  [`${prefix}conditions.14`]: row('a pedestrian', `−5 to the pursuers’ ${rolls}`),
  [`${prefix}conditions.15`]: row('a very bad surface', `−10 to ${rolls}, but not to ${check}s`),
  [`${prefix}conditions.16`]: row('a serious obstacle', `−10 to ${rolls}`),
  [`${prefix}conditions.17`]: row('a gentle corner', `a ${check} at current Agility 30 or more`),
  [`${prefix}conditions.18`]: row('a corner', `a ${check} at current Agility 20 or more`),
  [`${prefix}conditions.19`]: row('a sharp corner', `a ${check} at current Agility 10 or more`),
  [`${prefix}conditions.20`]: row('a hidden corner', `a ${check} for everyone`),
});

export const conditions: Messages = {
  conditions: 'Driving conditions: {roll} → {name}',
  'conditions.clear': 'nothing in the way',
  ...rowsIn('', 'drive rolls', 'crash check'),
  ...rowsIn('legs.', 'moves', 'fall check'),
  // A row that a house rule has put in the table.
  'conditions.other': ({ met, effects }) => `${met?.replaceAll(', ', ' or ')} (${effects})`,
  'conditions.modifier': ({ modifier }) => `${modifier?.startsWith('−') ? '' : '+'}${modifier} to drive rolls`,
  'conditions.not-crash-checks': 'but not to crash checks',
  'conditions.check': 'a crash check at current Agility {checkFrom} or more',
  'conditions.quarry': 'for the quarry only',
  'conditions.pursuer': 'for the pursuers only',
  'bad-surface.road': 'a bad surface',
  'bad-surface.water': 'rough water',
  'bad-surface.air': 'turbulence',
  'obstacle.road': 'an obstacle',
  'obstacle.water': 'driftwood',
  'obstacle.air': 'a squall',
  'pedestrian.road': 'a pedestrian',
  'pedestrian.water': 'a swimmer',
  'pedestrian.air': 'birds',
  'corner.road': 'a corner',
  'corner.water': 'a bend',
  'corner.air': 'a turn',
};
