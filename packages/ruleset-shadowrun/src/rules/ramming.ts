import { gapBetween } from '@chasekit/core';
import type { Play, Table } from '../play';
import type { Car, Level, Options } from '../schema';
import { riskCrash, takeBlow } from './crashes';
import { sufferImpact } from './damage';
import type { DamageCode } from './damage-codes';
import { drive } from './driving';
import { canCollide } from './movement';
import type { Rules } from './named';
import { slowed } from './speeds';

/** The rams, each named for the face of the rammer that strikes. */
export const RAMS = ['ram-front', 'ram-side', 'ram-rear'] as const;
export type Ram = (typeof RAMS)[number];

/** Why one vehicle cannot ram another just now. */
export function whyNoRam(car: Car, target: Car): string | undefined {
  if (!canCollide(car, target)) return 'other-element';
  if (gapBetween(car, target) > 0) return 'not-touching';
  return car.stats.currentSpeed === 0 ? 'standstill' : undefined;
}

/** The speed of a ram's impact, which comes of the one behind closing. `lead` is how much faster the rammer goes. */
export function impactSpeed(
  rules: Rules,
  { leastRamSpeed }: Pick<Options, 'leastRamSpeed'>,
  kind: Ram,
  rammerFlees: boolean,
  lead: number,
): number {
  const isAhead = kind === 'ram-rear' || (kind === 'ram-side' && rammerFlees);
  return rules.ramSpeed(isAhead ? -lead : lead, leastRamSpeed);
}

/** What the rammer resists. */
export const recoilOf = (rules: Rules, { power, level }: DamageCode, body: number, successes: number): DamageCode => ({
  power: rules.rammerPower(power, body, successes),
  level,
});

/** Both lose speed. The target falls back at once, or it would simply answer with a ram of its own. */
function throwBack(table: Table, rammer: Car, target: Car): void {
  const { speedAfterRearRam } = table.rules;
  rammer.stats.currentSpeed = slowed(rammer.stats.currentSpeed, speedAfterRearRam);
  const lost = target.stats.currentSpeed - slowed(target.stats.currentSpeed, speedAfterRearRam);
  target.stats.currentSpeed -= lost;
  if (target.side === 'pursuer') table.gain(target, -lost);
}

/** Returns the level that the target took. */
export function ram(play: Play, rammer: Car, target: Car, kind: Ram): Level | undefined {
  const { state, table } = play;
  const lead = rammer.stats.currentSpeed - target.stats.currentSpeed;
  const speed = impactSpeed(table.rules, state.options, kind, rammer.side === 'quarry', lead);
  const successes = drive(play, rammer, kind);
  if (successes === 0 || speed <= 0) return undefined;
  table.emit({ key: 'ram-hit', vehicle: rammer, target, values: { speed }, public: { key: 'seen.ram-hit' } });
  const impact = table.rules.ramDamage(speed);
  const dealt = takeBlow(table, target, () => sufferImpact(table, target, impact));
  const recoil = recoilOf(table.rules, impact, rammer.stats.body, successes);
  const taken = takeBlow(table, rammer, () => sufferImpact(table, rammer, recoil));
  // Its size would tell the victim the rammer's successes.
  const shove = { key: 'shoved', value: table.rules.shove(state.options.sideRamPenalty, successes), hidden: true };
  if (dealt) riskCrash(play, target, kind === 'ram-side' ? shove : undefined);
  if (taken) riskCrash(play, rammer);
  if (kind === 'ram-rear') throwBack(table, rammer, target);
  return dealt;
}
