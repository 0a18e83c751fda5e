// Results that players call out, in place of the faces.
import { LIMITS } from '../limits';
import type { CallKind, QuickRoll } from './requests';

/** A roll as a person is asked for it. */
export const wholeThrow = (roll: QuickRoll): QuickRoll => (roll.together ? { ...roll, ...roll.together } : roll);

/** What one number can stand for. The total of a single die is its face, whatever the rule. */
export function callFor(roll: QuickRoll): CallKind | undefined {
  return roll.call ?? (wholeThrow(roll).count === 1 && !roll.cards ? 'total' : undefined);
}

/** Whether the successes rest on a modifier that the players do not know of. */
export const hasSecretTarget = ({ call, target, tally }: QuickRoll): boolean =>
  call === 'successes' && target !== undefined && tally?.terms.some(({ secret }) => secret) === true;

/** What is wrong with the number that is called for a roll, if anything. */
export function faultInCall(called: unknown, roll: QuickRoll): string | undefined {
  const { count, sides, explodesFrom } = wholeThrow(roll);
  const call = callFor(roll);
  const explodes = call === 'total' && explodesFrom !== undefined && explodesFrom <= sides;
  const least = call === 'total' ? count : 0;
  const most = call === 'total' ? count * sides * (explodes ? LIMITS.explosions : 1) : (roll.most ?? count);
  if (typeof called !== 'number' || !Number.isInteger(called) || called < least || called > most) {
    const range = explodes ? `of ${least} or more` : `from ${least} to ${most}`;
    return `the ${call} of ${count}d${sides} must be a whole number ${range}`;
  }
  const endsOnExplosion = explodesFrom === sides ? called % sides === 0 : called === explodesFrom;
  if (explodes && count === 1 && endsOnExplosion)
    return `a die that shows ${explodesFrom} is rolled again and added, so its total cannot be ${called}`;
  return undefined;
}
