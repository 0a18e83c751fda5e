import { existsSync } from 'node:fs';
import { describePlaytest, planPlaytest } from '@chasekit/testkit';
import { Pool } from '../jobs/pool';
import { RulesetRegistry } from '../loading/registry';
import { type Flags, openSource } from '../loading/source';
import { print, printJson, printTitle, safeLines } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { UsageError } from '../usage-error';

/** Each word is a scenario file, unless it is the id of a ruleset, or looks like a slip for one. */
export async function playtest(words: readonly string[], given: Flags & { readonly runs?: number }): Promise<void> {
  const registry = await RulesetRegistry.open(given.plugin);
  const id =
    given.ruleset ?? words.find((word) => registry.ids.includes(word) || (/^[\w-]+$/.test(word) && !existsSync(word)));
  const flags = { ...given, ...(id !== undefined && { ruleset: id }) };
  const sources = [];
  for (const file of words.filter((word) => word !== id)) sources.push(await openSource(file, flags));
  const ruleset = sources[0]?.ruleset ?? (await registry.get(id));
  const scenarios = sources.map(({ scenario, ruleset: its }) => {
    if (!scenario || its.id !== ruleset.id)
      throw new UsageError('A playtest takes scenarios, all for one ruleset. --ruleset converts them.');
    return scenario;
  });
  const options = { seed: flags.seed, runs: flags.runs, scenarios: scenarios.length > 0 ? scenarios : undefined };
  const { parts, report } = planPlaytest(ruleset, options);
  const jobs = parts.map((_, part) => ({ options, part }));
  const results = await Pool.during(flags.plugin, (pool) =>
    withProgress('Playtesting', (progress) => pool.map('playtest', ruleset, jobs, progress)),
  );
  const found = report(results.flatMap((result) => result ?? []));
  if (flags.json) {
    printJson(found);
    return;
  }
  printTitle(
    `Playtest of ${ruleset.name}`,
    `${found.runs} ${found.runs === 1 ? 'run' : 'runs'} a trial, seed ${found.seed}`,
  );
  print('', safeLines(describePlaytest(found)));
}
