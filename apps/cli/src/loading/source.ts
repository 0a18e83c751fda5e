import {
  type Chase,
  convertScenario,
  isChaseError,
  loadChase,
  otherRulesetIdsOf,
  parseScenario,
  type Ruleset,
  rulesetIdOf,
  type Scenario,
  seededDice,
  startChase,
  switchRuleset,
} from '@chasekit/core';
import { drawSeed, isSave } from '@chasekit/core/forms';
import { tell } from '../terminal/output';
import { UsageError } from '../usage-error';
import { hasQuickFlags, type QuickFlags, quickScenario } from './quick-chase';
import { readDataFile } from './read-file';
import { RulesetRegistry } from './registry';

/** The flags that commands share. */
export interface Flags extends QuickFlags {
  readonly ruleset?: string;
  readonly plugin?: readonly string[];
  readonly seed?: string;
  readonly json?: boolean;
}

/** A chase to start or to resume, under one ruleset. */
export type Source = { readonly ruleset: Ruleset; readonly notes: readonly string[] } & (
  | { readonly scenario: Scenario; readonly chase?: undefined }
  | { readonly chase: Chase; readonly scenario?: undefined; readonly saved: { bytes: Buffer; rulesetId: string } }
);

function resume(ruleset: Ruleset, data: unknown, seed: string | undefined, rulesets: readonly Ruleset[]): Chase {
  if (seed !== undefined) return loadChase(ruleset, data, { dice: seededDice(seed), rulesets });
  try {
    return loadChase(ruleset, data, { rulesets });
  } catch (error) {
    if (!isChaseError(error, 'dice-required')) throw error;
    tell('This chase was saved with another program’s dice. It goes on with seeded ones.');
    return loadChase(ruleset, data, { dice: seededDice(drawSeed()), rulesets });
  }
}

const holdsNumericGap = (node: unknown): boolean =>
  typeof node === 'object' &&
  node !== null &&
  Object.entries(node).some(([key, value]) =>
    key === 'gap' ? /^\s*[-+−]?\d/.test(String(value)) : key !== 'meta' && holdsNumericGap(value),
  );

/** Whether a chase is to be played under every ruleset. */
interface Purpose {
  readonly forAnyRules?: boolean;
}

async function readSource(
  registry: RulesetRegistry,
  file: string | undefined,
  flags: Flags,
  { forAnyRules }: Purpose,
): Promise<Source & { namesRules: boolean }> {
  if (file !== undefined && hasQuickFlags(flags))
    throw new UsageError('Give a file, or --quarry, --pursuer and --gap, but not both.');
  const { data, bytes } = file === undefined ? {} : readDataFile(file);
  const named = rulesetIdOf(data);
  const ruleset = await (named !== undefined && flags.ruleset === undefined
    ? registry.readerOf(named)
    : registry.get(named ?? flags.ruleset));
  const namesRules = (named ?? flags.ruleset) !== undefined;
  if (forAnyRules && !namesRules && holdsNumericGap(data ?? { gap: flags.gap })) {
    throw new UsageError(
      'A gap is given as a number, but each ruleset has its own unit. Say whose it is, with ruleset: or --ruleset, or write close, medium or far.',
    );
  }
  if (bytes && isSave(data)) {
    const chase = resume(ruleset, data, flags.seed, await registry.thoseOf(otherRulesetIdsOf(data)));
    return { ruleset, chase, saved: { bytes, rulesetId: named ?? ruleset.id }, notes: chase.notes, namesRules };
  }
  const example = hasQuickFlags(flags) ? undefined : ruleset.examples?.[0];
  const scenario = parseScenario(ruleset, data ?? example ?? quickScenario(ruleset, flags));
  return {
    ruleset,
    scenario: flags.seed === undefined ? scenario : { ...scenario, seed: flags.seed },
    notes: startChase(ruleset, scenario, { manual: [], auto: [] }).notes,
    namesRules: namesRules || (!data && !!example),
  };
}

export function underRuleset(source: Source, ruleset: Ruleset): Source {
  if (ruleset.id === source.ruleset.id) return source;
  if (source.scenario) return { ruleset, ...convertScenario(source.ruleset, ruleset, source.scenario) };
  const { chase, notes } = switchRuleset(source.chase, ruleset);
  return { ruleset, chase, saved: source.saved, notes: [...source.notes, ...notes] };
}

/** The chase that a file or the flags describe, under `--ruleset` if that is given. */
export async function openSource(
  file: string | undefined,
  flags: Flags,
  purpose: Purpose = {},
): Promise<Source & { registry: RulesetRegistry; namesRules: boolean }> {
  const registry = await RulesetRegistry.open(flags.plugin);
  const written = await readSource(registry, file, flags, purpose);
  const source = flags.ruleset === undefined ? written : underRuleset(written, await registry.get(flags.ruleset));
  if (source !== written) tell(`Converted from ${written.ruleset.name} to ${source.ruleset.name}.`);
  tell(...source.notes);
  return { ...source, registry, namesRules: written.namesRules };
}

export const chaseFrom = (source: Source): Chase => source.chase ?? startChase(source.ruleset, source.scenario);
