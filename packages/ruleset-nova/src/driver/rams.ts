import { sizeEdge } from '../rules/contact';
import type { Motion } from '../rules/control';
import type { Rules } from '../rules/named';
import { ramBlow } from '../rules/ramming';
import type { Party } from './duel';
import { controlOdds, crashRisk, crashRiskWith, either, type Form } from './form';
import { wear } from './gunners';

/** The chances that an action puts its target out of the chase, and the one who takes it. */
export interface Toll {
  readonly theirs: number;
  readonly ours: number;
}

/** A ram that a driver has in mind. */
interface Ram {
  readonly rammer: Party;
  readonly motion: Motion;
  readonly victim: Form;
  readonly victimsMotion: Motion;
  /** Whether other pursuers would carry on if the rammer crashed. */
  readonly hasPack: boolean;
}

const AVERAGE_D3 = 2;

/** The chance that a hit ends in an accident for a vehicle that is some steps of size the heavier. */
function recoilRisk(rules: Rules, form: Form, motion: Motion, edge: number): number {
  if (edge < 0) return 1;
  return edge === 0 ? crashRisk(rules, form, motion, 'average') : 0;
}

export function ramToll(rules: Rules, { rammer, motion, victim, victimsMotion, hasPack }: Ram): Toll {
  const { form, ramPenalty } = rammer;
  const odds = controlOdds(rules, form, motion, 'average', ramPenalty);
  const edge = sizeEdge(form.size, victim.size);
  const recoil = recoilRisk(rules, form, motion, edge);
  const harm = wear(rules, ramBlow(rules, form.size, motion.speed, AVERAGE_D3, victim.armor), victim.resilience);
  // Damage short of a wreck helps only if the rammer, or one of its pack, is still in the chase.
  const usefulHarm = harm < 1 && !hasPack ? harm * (1 - recoil) : harm;
  const victimCrashes = edge < 0 ? 0 : crashRisk(rules, victim, victimsMotion, 'average');
  return {
    theirs: odds.success * either(usefulHarm, victimCrashes),
    ours: crashRiskWith(rules, form, motion, odds) + odds.success * recoil,
  };
}
