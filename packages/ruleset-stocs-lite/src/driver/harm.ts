import { crashModifier } from '../rules/checks';
import { aamOf } from '../rules/condition';
import type { Rules } from '../rules/named';
import type { LineOfFire, Mark } from '../rules/shooting';
import type { Person } from '../schema';
import { type Odds, taskModifier } from './odds';

// Harm is roughly the chance that a blow puts a vehicle out of the chase, at once or by the crash that it brings on.

/** The mean and the standard deviation of a d10 with its roll-ups. */
export const DIE_MEAN = 6.9;
const DIE_SPREAD = 5.3;
/** Five equally likely rolls, in standard deviations from the mean. */
const TYPICAL_ROLLS = [-1.15, -0.6, -0.15, 0.4, 1.5];
/** About this share of special effects stop a vehicle. */
const STOPPING_EFFECTS = 0.3;
/** A VAM lasts for the rest of one round and all of the next. */
const ROUNDS_SHAKEN = 1.5;
/** What each point of a driver's AAM costs over the rest of a chase. */
const COST_OF_AAM = 0.08;

/** Some d10s of damage, each counting `factor` times, and what they strike. */
interface Blow {
  readonly dice: number;
  readonly factor: number;
  readonly av: number;
  readonly dl: number;
}

/** The chance that a vehicle crashes because of a VAM. */
export type RiskAtVam = (vam: number) => number;

function harmOfVam(rules: Rules, vam: number, riskAt: RiskAtVam): number {
  const band = rules.damageBand(vam);
  if (band === 'destroying') return 1;
  const stopped = band === 'heavy' ? STOPPING_EFFECTS : 0;
  return stopped + (1 - stopped) * riskAt(vam);
}

export function blowHarm(rules: Rules, { dice, factor, av, dl }: Blow, riskAt: RiskAtVam): number {
  let harm = 0;
  for (const deviations of TYPICAL_ROLLS) {
    const damage = factor * (dice * DIE_MEAN + deviations * DIE_SPREAD * Math.sqrt(dice));
    harm += damage > av ? harmOfVam(rules, rules.vamOf(damage, av, dl), riskAt) : riskAt(0);
  }
  return harm / TYPICAL_ROLLS.length;
}

/** What a VAM adds to the risk of a driver who maintains distance, for as long as it lasts. */
export function shakenRisk({ rules, crashRisk }: Odds, drive: number, crash: number): RiskAtVam {
  const maintain = drive + taskModifier(rules, 'maintain');
  const unshaken = crashRisk(maintain, crash);
  return (vam) => Math.min(1, ROUNDS_SHAKEN * (crashRisk(maintain - vam, crash - vam) - unshaken));
}

/** A wounded driver must pass a crash check, and drives worse ever after. */
function woundHarm({ rules, success }: Odds, dice: number, { stats }: Person, crash: number): number {
  const aam = aamOf(rules, { damage: Math.max(0, dice * DIE_MEAN - stats.torsoArmour), dl: stats.dl });
  const keepsControl = success(crash + crashModifier(rules, 'hit') - aam);
  return 1 - keepsControl * Math.max(0, 1 - COST_OF_AAM * aam);
}

/** Of a shot that hits a vehicle whose crash check needs `crash`. Of those aboard, only the driver matters. */
export function shotHarm(odds: Odds, { target, weapon: { dice } }: LineOfFire, mark: Mark, crash: number): number {
  if (typeof mark === 'object') return mark === target.crew[0] ? woundHarm(odds, dice, mark, crash) : 0;
  const { rules } = odds;
  const blow = { dice, factor: 1, av: rules.facingAv(target.stats, mark), dl: target.stats.dl };
  // The target is taken to drive against its equal, so that only the base is left of its target number.
  return blowHarm(rules, blow, shakenRisk(odds, rules.driveBase(), crash));
}
