import type { DiceRecord } from '../history/dice-recorder';
import type { NetChange } from '../history/net-changes';
import type { RoundRecord } from '../history/record';
import type { ChaseEvent } from '../model/events';
import type { RulesetStamp } from '../model/lineage';
import type { ChaseState } from '../model/state';
import type { Delta } from './delta';

export const SAVE_FORMAT = 2;

/** A condition or a gap from 0 to 1: what it was before any switch rounded it, and what today's rules made of that. */
export interface CarriedFraction {
  readonly of: string;
  readonly exact: number;
  readonly arrived: number;
}

/** What a chase keeps of the rulesets that it has been switched away from, for when it is switched back. */
export interface SwitchMemory<State = ChaseState> {
  readonly fractions: readonly CarriedFraction[];
  readonly rulesets: readonly {
    readonly ruleset: RulesetStamp;
    readonly state: State;
    readonly changes: readonly NetChange[];
  }[];
}

type StoredRound = Omit<RoundRecord, 'state'> & { readonly state: Delta };

/** A chase as plain JSON. Store it whole; hosts need read only `ruleset.id`, to know what to open it with. */
export interface Save {
  readonly format: number;
  readonly ruleset: RulesetStamp;
  readonly dice: DiceRecord;
  readonly manual: readonly string[];
  readonly auto: readonly string[];
  /** The open prompt: the two halves of its id, what it asks, and how the state there differs from the round's. */
  readonly prompt: {
    readonly series: string;
    readonly serial: number;
    readonly question?: string;
    readonly state?: Delta;
  };
  /** The open round. After the end, the final state with any procedures since. */
  readonly round: RoundRecord;
  /** The events and the rounds before the open one. Each round's state is given by how it differs from the next. */
  readonly history?: {
    readonly log: readonly ChaseEvent[];
    readonly rounds: readonly StoredRound[];
  };
  /** Without history, the round before the open one if the host's last choice was in it, with the `changes` before it. */
  readonly lastRound?: { readonly record: StoredRound; readonly changes: readonly NetChange[] };
  /** The net changes to stats that the log no longer holds. */
  readonly changes?: readonly NetChange[];
  readonly switched?: SwitchMemory<Delta>;
}

/** What a chase is put together from, whether it is new, loaded or switched. Its states are whole. */
export interface ChaseParts extends Pick<Save, 'manual' | 'auto' | 'round'> {
  readonly prompt: Omit<Save['prompt'], 'state'> & { readonly state?: ChaseState; readonly byOtherVersion?: boolean };
  readonly past: readonly RoundRecord[];
  readonly lastRound?: { readonly record: RoundRecord; readonly changes: readonly NetChange[] } | undefined;
  readonly log: readonly ChaseEvent[];
  readonly changes: readonly NetChange[];
  readonly switched?: SwitchMemory | undefined;
}
