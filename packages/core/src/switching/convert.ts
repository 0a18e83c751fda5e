import { callRuleset } from '../errors';
import { conditionScale } from '../input/portable';
import { assertRuleset } from '../input/ruleset';
import { schemasOf } from '../input/ruleset-schemas';
import type { Stats } from '../model/game';
import { sameJson } from '../model/json';
import { areRelated, readsFilesOf } from '../model/lineage';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { JsonSchema } from '../model/schema';
import type { ChaseState, CrewMember, Vehicle } from '../model/state';
import { buildState, openingOf } from '../referee/scenario';
import { scenarioAt } from '../summary/recap';
import { humanize } from '../text/wording';
import { type Fractions, fractionsOf } from './fractions';
import { portableScenario } from './portable-specs';
import { carryWhole } from './refit';
import { portableScript } from './script';

/** A scenario for other rules, and what did not carry over. */
export interface Conversion {
  readonly scenario: Scenario;
  readonly notes: readonly string[];
}

/** The titles of the fields that differ, bookkeeping aside. */
const differences = (schema: JsonSchema, actual: Stats | null, usual: Stats | null | undefined): string[] =>
  Object.entries(schema.properties ?? {})
    .filter(([name, { readOnly }]) => !readOnly && !sameJson(actual?.[name], usual?.[name]))
    .map(([name, { title }]) => title ?? humanize(name));

/** What is lost is whatever a trip through the portable words does not bring back under the same rules. */
function losses(from: Ruleset, to: Ruleset, state: ChaseState): string[] {
  const schemas = schemasOf(from);
  const fractions = fractionsOf(from, state);
  const plain = buildState(from, portableScenario(from, state, fractions));
  const notes: string[] = [];
  const dropped = (owner: string, titles: readonly string[]): void => {
    if (titles.length > 0) notes.push(`${owner}: dropped ${titles.join(', ')}.`);
  };
  const healed = (part: 'vehicle' | 'crew', { id, name }: Vehicle | CrewMember): void => {
    if (fractions.get(id) !== 1 && !conditionScale(to, part))
      notes.push(`${name}: these rules have no damage to carry over.`);
  };
  dropped('Scene', differences(schemas.scene, state.scene, plain.scene));
  dropped('Options', differences(schemas.options, state.options, plain.options));
  for (const [place, vehicle] of state.vehicles.entries()) {
    const usual = plain.vehicles[place];
    const modifiers = vehicle.modifiers.map(({ label }) => `the modifier "${label}"`);
    dropped(vehicle.name, [...differences(schemas.vehicle, vehicle.stats, usual?.stats), ...modifiers]);
    healed('vehicle', vehicle);
    if (vehicle.status === 'running' && (vehicle.gap ?? 0) < 0)
      notes.push(`${vehicle.name}: was ahead, and is now level.`);
    for (const [seat, person] of vehicle.crew.entries()) {
      const { stats, weapon } = usual?.crew[seat] ?? {};
      const weaponStats = differences(schemas.weapon, person.weapon, weapon).map((title) => `the weapon’s ${title}`);
      dropped(`${person.name} (${vehicle.name})`, [...differences(schemas.crew, person.stats, stats), ...weaponStats]);
      healed('crew', person);
    }
  }
  return notes;
}

export const convertState = (from: Ruleset, to: Ruleset, state: ChaseState, fractions: Fractions): Conversion =>
  callRuleset(from, () => {
    const { script, notes } = portableScript(from, to, state);
    const scenario = { ...portableScenario(to, state, fractions), ...(script.length > 0 && { script }) };
    return { scenario, notes: [...losses(from, to, state), ...notes] };
  });

/** Rewrites one ruleset's scenario for another, just as `switchRuleset` converts a chase. */
export function convertScenario(from: Ruleset, to: Ruleset, input: unknown): Conversion {
  const { scenario: original, state } = openingOf(from, input);
  assertRuleset(to);
  if (from.id === to.id) return { scenario: original, notes: [] };
  if (readsFilesOf(to, from.id)) return { scenario: { ...original, ruleset: to.id }, notes: [] };
  const { seed, manual, auto } = original;
  const kept = { ...(seed !== undefined && { seed }), ...(manual && { manual }), ...(auto && { auto }) };
  if (areRelated(from, to)) {
    const { state: carried, notes } = carryWhole(from, to, state);
    return {
      scenario: { ...scenarioAt(to, carried, true), ...kept },
      notes,
    };
  }
  const { scenario, notes } = convertState(from, to, state, fractionsOf(from, state));
  // A gap that was given as a word means that word under the new rules too.
  const vehicles = scenario.vehicles.map((spec, place) => {
    const gap = original.vehicles[place]?.gap ?? 'medium';
    return spec.side === 'pursuer' && typeof gap === 'string' ? { ...spec, gap } : spec;
  });
  return { scenario: { ...scenario, ...kept, vehicles }, notes };
}
