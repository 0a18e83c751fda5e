import { clamp } from '@chasekit/core';
import { type CarStats, ENGINE } from '../schema';
import type { Rules } from './named';
import { type Impairment, impaired, type SystemDamage } from './system-table';

const UNIMPAIRED: Impairment = { loss: 0, penalty: 0 };

export const systemsOf = ({ weapons, devices }: CarStats): string[] => [
  ENGINE,
  ...[...weapons, ...devices].map(({ name }) => name),
];

/** The Mounting points that a vehicle has left, or would have with some more equipment. */
export const spareMountingOf = (rules: Rules, stats: CarStats, ...more: { readonly mounting: number }[]): number =>
  rules.spareMounting(stats.mounting, [...stats.weapons, ...stats.devices, ...more]);

export const lastingDamage = ({ systemDamage }: CarStats, name: string): SystemDamage =>
  systemDamage.find(({ system }) => system === name)?.damage ?? 'unaffected';

export const isDestroyed = (stats: CarStats, name: string): boolean => lastingDamage(stats, name) === 'destroyed';

function impairmentBy(rules: Rules, damage: Exclude<SystemDamage, 'unaffected'>): Impairment {
  const { loss, penalty } = rules.impairment(damage);
  return { loss: clamp(loss, 0, 100), penalty: Math.round(penalty) };
}

/** Where a malfunction comes on top of lasting damage, the worse of the two holds. */
export function impairmentOf(rules: Rules, stats: CarStats, name: string): Impairment {
  if (stats.systemDamage.length + stats.malfunctions.length === 0) return UNIMPAIRED;
  const isMalfunctioning = stats.malfunctions.some(({ system }) => system === name);
  const temporary = isMalfunctioning ? impairmentBy(rules, 'temporary') : UNIMPAIRED;
  const damage = lastingDamage(stats, name);
  if (damage === 'unaffected') return temporary;
  const lasting = impairmentBy(rules, damage);
  return temporary.loss > lasting.loss ? temporary : lasting;
}

export const cruiseSpeedOf = (rules: Rules, stats: CarStats): number =>
  impaired(stats.cruiseSpeed, impairmentOf(rules, stats, ENGINE));

export const topSpeedOf = (rules: Rules, stats: CarStats): number =>
  impaired(stats.maxSpeed, impairmentOf(rules, stats, ENGINE));
