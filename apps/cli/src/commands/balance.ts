import { extname } from 'node:path';
import type { Balanced, BalanceOptions, Dial, Game, Ruleset, Scenario } from '@chasekit/core';
import { describeChance } from '@chasekit/core/display';
import { scenarioFileText } from '@chasekit/core/files';
import { balanceStepwise } from '@chasekit/core/stepwise';
import { Pool } from '../jobs/pool';
import { simulateEach } from '../jobs/simulations';
import { type Flags, openSource } from '../loading/source';
import { assertFree, writeWhole } from '../loading/write-file';
import { print, printJson, printTitle, safe, tell } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { UsageError } from '../usage-error';

interface BalanceFlags extends Flags {
  /** These two are in per cent. */
  readonly escape?: number;
  readonly caught?: number;
  readonly change?: Dial[];
  readonly keep?: string[];
  readonly write?: string;
  readonly pick?: number;
}

type Offer = Balanced | Balanced<Game, 'caught'>;

function aimOf({ escape: escaped, caught }: BalanceFlags): { word: 'escape' | 'caught'; wanted: number } {
  if (caught !== undefined) return { word: 'caught', wanted: caught / 100 };
  if (escaped !== undefined) return { word: 'escape', wanted: escaped / 100 };
  throw new UsageError('Say what odds you want: --escape 65, or --caught 35.');
}

function search(pool: Pool, ruleset: Ruleset, scenario: Scenario, options: BalanceOptions): Promise<Offer[]> {
  return withProgress('Balancing', async (report) => {
    const steps = balanceStepwise(ruleset, scenario, options);
    let step = steps.next();
    while (!step.done) {
      const { scenarios, outcome, runs, seed, progress } = step.value;
      report(progress);
      const results = await simulateEach(
        pool,
        ruleset,
        scenarios.map((origin) => ({ origin, runs, seed })),
      );
      step = steps.next(results.map(({ outcomes }) => outcomes[outcome].share));
    }
    return step.value;
  });
}

function printOffers(offers: readonly Offer[], word: string): void {
  const lines = offers.map((offer, place) => {
    const share = describeChance('caught' in offer ? offer.caught : offer.escaped);
    const changes = offer.changes.join('; ') || 'As it is';
    return safe(`  ${place + 1}. ${changes}; ${share} ${word}${offer.misses ? ' (more than 5 points off)' : ''}`);
  });
  print('', `  Before: ${describeChance(offers[0]?.before ?? 0)} ${word}`, ...lines);
}

function write(offers: readonly Offer[], path: string, pick = 1): void {
  const offer = offers[pick - 1];
  if (!offer) throw new UsageError(`--pick is ${pick}, but the last offer is ${offers.length}. Nothing is written.`);
  // The search takes long enough for a file to have appeared there.
  assertFree(path);
  writeWhole(path, scenarioFileText(offer.scenario, extname(path).toLowerCase() === '.json' ? 'json' : 'yaml'));
  tell(`Offer ${pick} is written to ${path}.`);
}

export async function balance(file: string | undefined, flags: BalanceFlags): Promise<void> {
  const { word, wanted } = aimOf(flags);
  if (flags.pick !== undefined && flags.write === undefined)
    throw new UsageError('--pick chooses the offer to write, so give --write and a file too.');
  const { ruleset, scenario } = await openSource(file, flags);
  if (!scenario) throw new UsageError(`${file} is a save, but only a scenario can be balanced.`);
  if (flags.write !== undefined) assertFree(flags.write);
  // A fixed seed, so that the offers are the same when the command is given again with --pick.
  const seed = scenario.seed ?? 1;
  const options = { [word]: wanted, change: flags.change, keep: flags.keep, seed };
  const found = await Pool.during(flags.plugin, (pool) => search(pool, ruleset, scenario, options));
  // The search's seed is no part of the scene, and the balance holds under these rules alone.
  const offers = found.map((one) => {
    const { seed: _, ...unseeded } = one.scenario;
    return { ...one, scenario: { ruleset: ruleset.id, ...(flags.seed === undefined ? one.scenario : unseeded) } };
  });
  if (flags.json) printJson(offers);
  else {
    printTitle(scenario.name, `${ruleset.name}, wanted ${describeChance(wanted)} ${word}, seed ${seed}`);
    printOffers(offers, word);
  }
  if (offers.every(({ misses }) => misses))
    tell(`Nothing that may be changed comes within 5 points of ${describeChance(wanted)}.`);
  if (flags.write !== undefined) write(offers, flags.write, flags.pick);
}
