import { gapSpan, resolveGap } from '../../input/portable';
import type { Ruleset } from '../../model/ruleset';
import type { Pursuer, Setting } from '../../model/state';
import type { Move } from '../../model/table';

/** The way from `close` to `medium`, in the gap's unit. */
export function stepOf(ruleset: Ruleset, setting: Setting): number {
  const step = resolveGap(ruleset, setting, 'medium') - resolveGap(ruleset, setting, 'close');
  return step > 0 ? step : 1;
}

/** By how much one pursuer's gap is to widen, or below 0 to narrow. */
export interface Shift {
  readonly pursuer: Pursuer;
  readonly by: number;
}

/** What some steps in an actor's favour do to the gaps. A pursuer draws level at most, as passing is for the game's rules. */
export function shiftsOf(ruleset: Ruleset, { state, vehicle, target, opponents }: Move, steps: number): Shift[] {
  const { level } = gapSpan(ruleset, state);
  const widening = steps * stepOf(ruleset, state) * (vehicle.side === 'quarry' ? 1 : -1);
  const concerned = vehicle.side === 'pursuer' ? [vehicle] : target === vehicle ? opponents : [target];
  return concerned.flatMap((pursuer) =>
    pursuer.side === 'pursuer' ? { pursuer, by: Math.max(widening, Math.min(0, level - pursuer.gap)) } : [],
  );
}
