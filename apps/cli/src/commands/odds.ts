import {
  type Choice,
  type Estimate,
  type Game,
  isChaseError,
  type Option,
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
import { Pool } from '../jobs/pool';
import { refine, Tracked } from '../jobs/simulations';
import { type Flags, openSource, type Source, underRuleset } from '../loading/source';
import { bar, histogramRows, interval } from '../terminal/charts';
import { colors, columns, print, printJson, printTitle, tell } from '../terminal/output';
import { withProgress } from '../terminal/progress';

type Compared = Simulation & Pick<Source, 'notes'> & { readonly name: string };
type OddsFlags = Flags & { readonly runs: number };

const seedFor = ({ scenario }: Source, flags: Flags): number | string => flags.seed ?? scenario?.seed ?? drawSeed();

/** Without a driver of its own, a ruleset's odds are those of people who never think. */
function tellOfMissingDriver({ ruleset, job: { origin } }: Tracked): void {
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

function tracking({ ruleset, chase, scenario }: Source, runs: number, seed: number | string): Tracked {
  return new Tracked(ruleset, { origin: chase ? chase.save({ history: false }) : scenario, runs, seed });
}

/** Runs some simulations to their ends, and meanwhile shows their `figures` so far. */
function runAll(
  title: string,
  flags: OddsFlags,
  simulations: readonly Tracked[],
  figures: () => string[],
): Promise<void> {
  const done = (): number => sum(simulations.map(({ soFar }) => soFar?.runs ?? 0)) / (flags.runs * simulations.length);
  return Pool.during(flags.plugin, (pool) =>
    withProgress(title, (report) => refine(pool, simulations, () => report(done(), figures))),
  );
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

const outcomeRows = ({ outcomes }: Simulation): string[][] =>
  OUTCOMES.filter((name) => outcomes[name].count > 0 || name === 'escaped' || name === 'caught').map((name) => [
    humanize(name),
    bar(outcomes[name].share),
    describeChance(outcomes[name].share, 1).padStart(6),
    interval(outcomes[name]),
  ]);

export async function odds(file: string | undefined, flags: OddsFlags): Promise<void> {
  const source = await openSource(file, flags);
  const tracked = tracking(source, flags.runs, seedFor(source, flags));
  await runAll(source.ruleset.name, flags, [tracked], () => (tracked.soFar ? columns(outcomeRows(tracked.soFar)) : []));
  const { soFar: result, error } = tracked;
  if (error !== undefined || !result) throw error;
  tellOfMissingDriver(tracked);
  if (flags.json) {
    printJson(result);
    return;
  }
  const { runs, seed, lengths, vehicles, people, reasons } = result;
  printTitle(nameOf(source), `${source.ruleset.name}, ${runs.toLocaleString('en')} runs, seed ${seed}`);
  printSection('Outcome, with 95% intervals', outcomeRows(result));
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

function comparisonRows(results: readonly Compared[]): string[] {
  const others = OUTCOMES.filter(
    (name) => name !== 'escaped' && results.some(({ outcomes }) => outcomes[name].count > 0),
  );
  const rows = results.map(({ name, outcomes, lengths }) => [
    name,
    `${bar(outcomes.escaped.share, 16)} ${describeChance(outcomes.escaped.share, 1).padStart(6)} ${interval(outcomes.escaped)}`,
    ...others.map((other) => describeChance(outcomes[other].share, 1).padStart(6)),
    `${lengths.median}`.padStart(6),
  ]);
  return columns([['Ruleset', 'Escaped, with 95% interval', ...others.map(humanize), 'Median rounds'], ...rows]);
}

/** The other rulesets' odds are still worth having. */
function leaveOut({ name }: Ruleset, error: unknown): void {
  tell(`${name} is left out: ${messageOf(error)}`);
  process.exitCode = 2;
}

export async function compare(file: string | undefined, flags: OddsFlags): Promise<void> {
  const source = await openSource(file, flags, { forAnyRules: true });
  const seed = seedFor(source, flags);
  const simulations: (Tracked & Pick<Source, 'notes'>)[] = [];
  for (const ruleset of await source.registry.all()) {
    try {
      const converted = forComparison(source, ruleset, source.namesRules);
      simulations.push(Object.assign(tracking(converted, flags.runs, seed), { notes: converted.notes }));
    } catch (error) {
      leaveOut(ruleset, error);
    }
  }
  const resultsSoFar = (): Compared[] =>
    simulations.flatMap(({ ruleset: { name }, notes, soFar, error }) =>
      soFar && error === undefined ? { name, notes, ...soFar } : [],
    );
  await runAll('Comparing', flags, simulations, () => comparisonRows(resultsSoFar()));
  for (const tracked of simulations) {
    if (tracked.error === undefined) tellOfMissingDriver(tracked);
    else leaveOut(tracked.ruleset, tracked.error);
  }
  const results = resultsSoFar();
  if (flags.json) {
    printJson(results);
    return;
  }
  const notes = new Set(results.flatMap((result) => result.notes));
  if (notes.size > 0) tell(`Under rules other than ${source.ruleset.name}:`, ...[...notes].map((note) => `  ${note}`));
  printTitle(nameOf(source), `${flags.runs.toLocaleString('en')} runs each, seed ${seed}`);
  print('', ...comparisonRows(results));
}
