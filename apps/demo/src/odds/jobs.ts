import type { Advice, Balanced, Save, Scenario, Simulation } from '@chasekit/core';
import type { Plugin } from '../rulesets/registry';

/** Work for the worker: advice at the open choice, a balanced scenario, or odds under each of some rulesets. */
export type Job = { readonly plugins: readonly Plugin[] } & (
  | { readonly type: 'advice'; readonly save: Save }
  | { readonly type: 'balance'; readonly scenario: Scenario; readonly escape: number; readonly keep: readonly string[] }
  | {
      readonly type: 'odds';
      readonly save: Save;
      readonly rulesets: readonly { id: string; name: string }[];
      readonly runs: number;
    }
);

export interface OddsRow {
  readonly id: string;
  readonly name: string;
  readonly simulation?: Simulation;
  /** What converting the chase to these rules dropped. */
  readonly notes?: readonly string[];
  readonly error?: string;
}

/** All that the worker has found so far. */
export interface Report {
  /** From 0 to 1, which is finished. */
  readonly progress: number;
  readonly advice?: readonly Advice[];
  readonly balanced?: readonly Balanced[];
  readonly odds?: readonly OddsRow[];
  readonly error?: string;
}
