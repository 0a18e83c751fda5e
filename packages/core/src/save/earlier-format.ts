import type { RulesetStamp } from '../model/lineage';
import type { Rounding } from '../switching/fractions';
import type { Delta } from './delta';
import type { Save } from './format';

/** Where one stat of a vehicle or a person began, and where it stood when it was saved. */
export interface StatChange {
  /** The id of the vehicle or the person. */
  readonly id: string;
  readonly stat: string;
  readonly from: unknown;
  readonly to: unknown;
}

/** A save of format 1 or 2. Its log ends where the open round begins. */
export interface EarlierSave extends Omit<Save, 'prompt' | 'told' | 'switches'> {
  /** Only format 2 has the `state`, which lacks the edits that were waiting for the round's end. */
  readonly prompt: Pick<Save['prompt'], 'series' | 'serial' | 'question'> & { readonly state?: Delta };
  /** The net changes to stats that the log does not hold. */
  readonly changes?: readonly StatChange[];
  /** The state under each ruleset that the chase has been switched away from, the latest last. */
  readonly switched?: {
    readonly fractions: readonly Rounding[];
    readonly rulesets: readonly { ruleset: RulesetStamp; state: Delta; changes: readonly StatChange[] }[];
  };
}
