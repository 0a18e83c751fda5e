import { extname } from 'node:path';
import type { Balanced, Ruleset, Scenario } from '@chasekit/core';
import { describeChance } from '@chasekit/core/display';
import { scenarioFileText } from '@chasekit/core/files';
import { drawSeed } from '@chasekit/core/forms';
import { balanceStepwise } from '@chasekit/core/stepwise';
import { Pool } from '../jobs/pool';
import { type Flags, openSource } from '../loading/source';
import { assertFree, writeWhole } from '../loading/write-file';
import { print, printJson, printTitle, safe, tell } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { UsageError } from '../usage-error';

interface BalanceFlags extends Flags {
  /** In per cent. */
  readonly escape: number;
  readonly write?: string;
}

const NEAR_ENOUGH = 0.05;

async function search(
  pool: Pool,
  ruleset: Ruleset,
  scenario: Scenario,
  options: { escape: number; seed: number | string },
): Promise<Balanced[]> {
  return withProgress('Balancing', async (report) => {
    const steps = balanceStepwise(ruleset, scenario, options);
    let step = steps.next();
    while (!step.done) {
      const { scenarios, runs, seed, progress } = step.value;
      report(progress);
      const results = await Promise.all(
        scenarios.map((origin, place) => pool.share(ruleset, { origin, runs, seed }, scenarios.length - 1 - place)),
      );
      step = steps.next(results.map(({ outcomes }) => outcomes.escaped.share));
    }
    return step.value;
  });
}

export async function balance(file: string | undefined, flags: BalanceFlags): Promise<void> {
  const { ruleset, scenario } = await openSource(file, flags);
  if (!scenario) throw new UsageError(`${file} is a save, but only a scenario can be balanced.`);
  if (flags.write !== undefined) assertFree(flags.write);
  const wanted = flags.escape / 100;
  const seed = scenario.seed ?? drawSeed();
  const found = await Pool.during(flags.plugin, (pool) => search(pool, ruleset, scenario, { escape: wanted, seed }));
  // The search's seed is no part of the scene, and the balance holds under these rules alone.
  const results = found.map((one) => {
    const { seed: _, ...unseeded } = one.scenario;
    return { ...one, scenario: { ruleset: ruleset.id, ...(flags.seed === undefined ? one.scenario : unseeded) } };
  });
  const [best] = results;
  if (flags.json) printJson(results);
  else {
    printTitle(scenario.name, `${ruleset.name}, wanted ${describeChance(wanted)} escape, seed ${seed}`);
    print(
      '',
      ...results.map(({ changes, escaped }) =>
        safe(`  ${[...(changes.length > 0 ? changes : ['As it is']), `${describeChance(escaped)} escape`].join('; ')}`),
      ),
    );
  }
  if (best && Math.abs(best.escaped - wanted) > NEAR_ENOUGH)
    tell(
      `Nothing that may be changed comes within 5 points of ${describeChance(wanted)}. The nearest is ${describeChance(best.escaped)}.`,
    );
  if (!best || flags.write === undefined) return;
  // The search takes long enough for a file to have appeared there.
  assertFree(flags.write);
  writeWhole(
    flags.write,
    scenarioFileText(best.scenario, extname(flags.write).toLowerCase() === '.json' ? 'json' : 'yaml'),
  );
  tell(`The first is written to ${flags.write}.`);
}
