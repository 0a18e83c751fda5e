import {
  type Choice,
  type Estimate,
  type Game,
  isChaseError,
  type Option,
  type Origin,
  OUTCOMES,
  parseScenario,
  type Ruleset,
  type Simulation,
  simulate,
  sum,
  type TableLayer,
  withLayer,
} from '@chasekit/core';
import { describeChance, humanize, messageOf } from '@chasekit/core/display';
import { drawSeed } from '@chasekit/core/forms';
import type { JobInput } from '../jobs/jobs';
import { Pool } from '../jobs/pool';
import { type Flags, openSource, type Source, underRuleset } from '../loading/source';
import { bar, histogramRows, interval } from '../terminal/charts';
import { colors, columns, print, printJson, printTitle, tell } from '../terminal/output';
import { withProgress } from '../terminal/progress';

type Compared = Simulation & Pick<Source, 'notes'> & { readonly name: string };
type OddsFlags = Flags & { readonly runs: number };

const seedFor = ({ scenario }: Source, flags: Flags): number | string => flags.seed ?? scenario?.seed ?? drawSeed();

/** Without a driver of its own, a ruleset's odds are those of people who never think. */
function tellOfMissingDriver(ruleset: Ruleset, origin: Origin): void {
  const undriven = new Set<string>();
  const watched = <O extends Option>(choice: Choice<Game, O>): Choice<Game, O> =>
    choice.suggest ? choice : { ...choice, suggest: () => void undriven.add(choice.key) };
  const layer: TableLayer = ({ turn, choose }) => ({
    turn: (choice) => turn(watched(choice)),
    choose: (choice) => choose(watched(choice)),
  });
  simulate(withLayer(ruleset, layer), origin, { runs: 5, seed: 1 });
  if (undriven.size > 0)
    tell(
      `${ruleset.name} has no built-in driver for "${[...undriven].join('", "')}", so these odds are for always taking the first option.`,
    );
}

function jobFor({ ruleset, chase, scenario }: Source, runs: number, seed: number | string): JobInput<'simulate'> {
  const origin = chase ? chase.save({ history: false }) : scenario;
  tellOfMissingDriver(ruleset, origin);
  return { origin, runs, seed };
}

const nameOf = ({ chase, scenario }: Source): string | undefined => chase?.state.name ?? scenario?.name;

/** A scenario that names no ruleset is read by each as `odds` would read it. Only one that cannot read it converts it. */
function forComparison(source: Source, ruleset: Ruleset, namesRules: boolean): Source {
  try {
    if (!namesRules && source.scenario)
      return { ruleset, scenario: parseScenario(ruleset, source.scenario), notes: [] };
  } catch (error) {
    if (!isChaseError(error, 'invalid-scenario')) throw error;
  }
  return underRuleset({ ...source, notes: [] }, ruleset);
}

const printSection = (title: string, rows: string[][]): void => print('', colors.bold(title), ...columns(rows));

/** Whoever the scenario has not named is called after their seat. */
const isNamed = ({ name }: { name: string }): boolean =>
  !/^(Driver|Passenger|Runner|Rider|Companion)( \d+)*$/.test(name);

const OF_A_PERSON: Readonly<Record<string, string>> = { out: 'out of action', wrecked: 'stranded' };

function fatesInWords(fates: Readonly<Record<string, Estimate>>, wordFor: (fate: string) => string): string {
  const met = Object.entries(fates).filter(([, { count }]) => count > 0);
  return met
    .map(([fate, { share }]) => `${fate === 'running' ? 'still running' : wordFor(fate)} ${describeChance(share)}`)
    .join(', ');
}

export async function odds(file: string | undefined, flags: OddsFlags): Promise<void> {
  const source = await openSource(file, flags);
  const job = jobFor(source, flags.runs, seedFor(source, flags));
  const result = await Pool.during(flags.plugin, (pool) =>
    withProgress(source.ruleset.name, (report) => pool.simulate(source.ruleset, job, 0, report)),
  );
  if (flags.json) {
    printJson(result);
    return;
  }
  const { runs, seed, outcomes, lengths, vehicles, people, reasons } = result;
  printTitle(nameOf(source), `${source.ruleset.name}, ${runs.toLocaleString('en')} runs, seed ${seed}`);
  printSection(
    'Outcome, with 95% intervals',
    OUTCOMES.filter((name) => outcomes[name].count > 0 || name === 'escaped' || name === 'caught').map((name) => [
      humanize(name),
      bar(outcomes[name].share),
      describeChance(outcomes[name].share, 1).padStart(6),
      interval(outcomes[name]),
    ]),
  );
  if (reasons.length > 0)
    printSection(
      'Called off',
      reasons.map(({ reason, share }) => [reason, describeChance(share, 1).padStart(6)]),
    );
  printSection(
    `Rounds: median ${lengths.median}, mean ${lengths.mean.toFixed(1)}, nine in ten over by ${lengths.p90}`,
    histogramRows(lengths, runs),
  );
  printSection('Fates', [
    ...vehicles.map(({ name, statuses }) => [name, fatesInWords(statuses, (status) => status)]),
    ...people
      .filter(isNamed)
      .map(({ name, fates }) => [name, fatesInWords(fates, (fate) => OF_A_PERSON[fate] ?? fate)]),
  ]);
}

export async function compare(file: string | undefined, flags: OddsFlags): Promise<void> {
  const source = await openSource(file, flags, { forAnyRules: true });
  const seed = seedFor(source, flags);
  const rulesets = await source.registry.all();
  const shares = rulesets.map(() => 0);
  const measure = async (
    pool: Pool,
    ruleset: Ruleset,
    place: number,
    report: (share: number) => void,
  ): Promise<Compared[]> => {
    try {
      const converted = forComparison(source, ruleset, source.namesRules);
      const job = jobFor(converted, flags.runs, seed);
      const result = await pool.simulate(ruleset, job, rulesets.length - 1 - place, (share) => {
        shares[place] = share;
        report(sum(shares) / shares.length);
      });
      return [{ name: ruleset.name, notes: converted.notes, ...result }];
    } catch (error) {
      // The other rulesets' odds are still worth having.
      tell(`${ruleset.name} is left out: ${messageOf(error)}`);
      process.exitCode = 2;
      return [];
    }
  };
  const measured = await Pool.during(flags.plugin, (pool) =>
    withProgress('Comparing', (report) =>
      Promise.all(rulesets.map((ruleset, place) => measure(pool, ruleset, place, report))),
    ),
  );
  const results = measured.flat();
  if (flags.json) {
    printJson(results);
    return;
  }
  const notes = new Set(results.flatMap((result) => result.notes));
  if (notes.size > 0) tell(`Under rules other than ${source.ruleset.name}:`, ...[...notes].map((note) => `  ${note}`));
  printTitle(nameOf(source), `${flags.runs.toLocaleString('en')} runs each, seed ${seed}`);
  const others = OUTCOMES.filter(
    (name) => name !== 'escaped' && results.some(({ outcomes }) => outcomes[name].count > 0),
  );
  const rows = results.map(({ name, outcomes, lengths }) => [
    name,
    `${bar(outcomes.escaped.share, 16)} ${describeChance(outcomes.escaped.share, 1).padStart(6)} ${interval(outcomes.escaped)}`,
    ...others.map((other) => describeChance(outcomes[other].share, 1).padStart(6)),
    `${lengths.median}`.padStart(6),
  ]);
  print('', ...columns([['Ruleset', 'Escaped, with 95% interval', ...others.map(humanize), 'Median rounds'], ...rows]));
}
