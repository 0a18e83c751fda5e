import {
  advise,
  balance,
  type Chase,
  loadChase,
  mergeSimulations,
  type Ruleset,
  simulate,
  switchRuleset,
} from '@chasekit/core';
import { messageOf } from '@chasekit/core/display';
import { drawSeed } from '@chasekit/core/forms';
import { growingBatches } from '@chasekit/core/stepwise';
import { RulesetRegistry, runPlugin } from '../rulesets/registry';
import type { Job, OddsRow, Report } from './jobs';

const report = (findings: Report): void => postMessage(findings);

let reported = 0;
function onProgress(share: number): void {
  if (share - reported < 0.02) return;
  reported = share;
  report({ progress: Math.min(0.999, share) });
}

/** Gives every ruleset a few runs first, and then more and more in turn, so that all have rough figures at once. */
async function refineOdds(
  chase: Chase,
  rows: readonly OddsRow[],
  runs: number,
  rulesetWith: (id: string) => Promise<Ruleset>,
): Promise<void> {
  const odds = [...rows];
  const switched = new Map<string, { chase: Chase; notes: readonly string[] }>();
  const seed = drawSeed();
  for (const batch of growingBatches(runs)) {
    for (const [row, { id, name, simulation: soFar, error }] of odds.entries()) {
      if (error) continue;
      try {
        const converted = switched.get(id) ?? switchRuleset(chase, await rulesetWith(id));
        switched.set(id, converted);
        const more = simulate(converted.chase.ruleset, converted.chase, { ...batch, seed });
        odds[row] = { id, name, simulation: soFar ? mergeSimulations([soFar, more]) : more, notes: converted.notes };
      } catch (error) {
        odds[row] = { id, name, error: messageOf(error) };
      }
      report({ progress: batch.firstRun / runs, odds });
    }
  }
  report({ progress: 1, odds });
}

async function work(job: Job): Promise<void> {
  const registry = new RulesetRegistry();
  // One that does not load here is reported only where it is needed.
  const failures: unknown[] = [];
  for (const plugin of job.plugins) {
    await runPlugin(plugin).then(
      (rules) => registry.add(rules),
      (error: unknown) => failures.push(error),
    );
  }
  const rulesetWith = (id: string | undefined): Promise<Ruleset> =>
    registry.get(id).then(
      ({ ruleset }) => ruleset,
      (error: unknown) => Promise.reject(failures[0] ?? error),
    );
  if (job.type === 'balance') {
    const { scenario, keep } = job;
    const balanced = balance(await rulesetWith(scenario.ruleset), scenario, { escape: job.escape, keep, onProgress });
    report({ progress: 1, balanced });
    return;
  }
  const chase = loadChase(await rulesetWith(job.save.ruleset.id), job.save);
  if (job.type === 'advice') report({ progress: 1, advice: advise(chase, { onProgress }) });
  else await refineOdds(chase, job.rulesets, job.runs, rulesetWith);
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  work(data).catch((error: unknown) => report({ progress: 1, error: messageOf(error) }));
});
