import type { Term } from '@chasekit/core';
import type { Car, Level, Options, State, Table } from '../schema';
import { riskCrash, takeBlow } from './crashes';
import { impactCode, sufferImpact } from './damage';
import { LOWEST_TARGET } from './dice';
import { drive } from './driving';
import { halved } from './manoeuvres';

/** The rams, each named for the face of the rammer that strikes. */
export const RAMS = ['ram-front', 'ram-side', 'ram-rear'] as const;
export type Ram = (typeof RAMS)[number];

/** The Power that a rammer resists: that of the impact, less its Body for each success, and no less than 2. */
export const rammerPower = (power: number, body: number, successes: number): number =>
  Math.max(LOWEST_TARGET, power - body * successes);

/** The speed at which the one behind closes on the one ahead. `lead` is how much faster the rammer goes. */
export function ramSpeed({ leastRamSpeed }: Options, lead: number, rammerFlees: boolean, kind: Ram): number {
  const isAhead = kind === 'ram-rear' || (kind === 'ram-side' && rammerFlees);
  return Math.max(leastRamSpeed, isAhead ? -lead : lead);
}

export const shoveOf = ({ sideRamPenalty }: Options, kind: Ram, successes: number): Term | undefined =>
  kind === 'ram-side' ? { key: 'shoved', value: sideRamPenalty + successes - 1 } : undefined;

/** Both lose half their speed. The target falls back at once, or it would simply answer with a ram of its own. */
function throwBack(table: Table, rammer: Car, target: Car): void {
  rammer.stats.currentSpeed = halved(rammer.stats.currentSpeed);
  const lost = target.stats.currentSpeed - halved(target.stats.currentSpeed);
  target.stats.currentSpeed -= lost;
  if (target.side === 'pursuer') table.gain(target, -lost);
}

/** Returns the level that the target took. */
export function ram(state: State, table: Table, rammer: Car, target: Car, kind: Ram): Level | undefined {
  const { scene, options } = state;
  const speed = ramSpeed(
    options,
    rammer.stats.currentSpeed - target.stats.currentSpeed,
    rammer.side === 'quarry',
    kind,
  );
  const impact = impactCode(speed);
  const successes = drive(scene, table, rammer, kind);
  if (successes === 0 || !impact) return undefined;
  table.emit({ key: 'ram-hit', vehicle: rammer, target, values: { speed } });
  const dealt = takeBlow(table, target, () => sufferImpact(table, target, impact));
  const power = rammerPower(impact.power, rammer.stats.body, successes);
  const recoil = takeBlow(table, rammer, () => sufferImpact(table, rammer, { power, level: impact.level }));
  if (dealt) riskCrash(scene, table, target, shoveOf(options, kind, successes));
  if (recoil) riskCrash(scene, table, rammer);
  if (kind === 'ram-rear') throwBack(table, rammer, target);
  return dealt;
}
