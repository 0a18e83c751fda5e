import { conditionScale } from '../input/portable';
import { schemasOf } from '../input/ruleset-schemas';
import type { Stats } from '../model/game';
import { sameJson } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { JsonSchema } from '../model/schema';
import type { ChaseState, CrewMember, Vehicle } from '../model/state';
import { buildState } from '../referee/scenario';
import { humanize } from '../text/wording';
import { fractionsOf } from './fractions';
import { portableScenario } from './portable-specs';

/** Bookkeeping and passing conditions are no loss, and damage carries over as a share. */
const isWorthTelling = ({ readOnly, passing, currentOf, resource }: JsonSchema): boolean =>
  !readOnly && !passing && (currentOf === undefined || resource === true);

/** The titles of the fields that differ. */
const differences = (schema: JsonSchema, actual: Stats | null, usual: Stats | null | undefined): string[] =>
  Object.entries(schema.properties ?? {})
    .filter(([name, field]) => isWorthTelling(field) && !sameJson(actual?.[name], usual?.[name]))
    .map(([name, { title }]) => title ?? humanize(name));

/** What is lost is whatever a trip through the portable words does not bring back under the same rules. */
export function lossesOf(from: Ruleset, to: Ruleset, state: ChaseState): string[] {
  const schemas = schemasOf(from);
  const fractions = fractionsOf(from, state);
  const plain = buildState(from, portableScenario(from, state, fractions));
  const notes: string[] = [];
  const setAside = (owner: string, titles: readonly string[]): void => {
    if (titles.length > 0) notes.push(`${owner}: set aside ${titles.join(', ')}.`);
  };
  const healed = (part: 'vehicle' | 'crew', { id, name }: Vehicle | CrewMember): void => {
    if (fractions.get(id) !== 1 && !conditionScale(to, part))
      notes.push(`${name}: these rules have no damage to carry over.`);
  };
  setAside('Scene', differences(schemas.scene, state.scene, plain.scene));
  setAside('Options', differences(schemas.options, state.options, plain.options));
  for (const [place, vehicle] of state.vehicles.entries()) {
    const usual = plain.vehicles[place];
    const modifiers = vehicle.modifiers.map(({ label }) => `the modifier "${label}"`);
    setAside(vehicle.name, [...differences(schemas.vehicle, vehicle.stats, usual?.stats), ...modifiers]);
    healed('vehicle', vehicle);
    if (vehicle.status === 'running' && (vehicle.gap ?? 0) < 0)
      notes.push(`${vehicle.name}: was ahead, and is now level.`);
    for (const [seat, person] of vehicle.crew.entries()) {
      const { stats, weapon } = usual?.crew[seat] ?? {};
      const weaponStats = differences(schemas.weapon, person.weapon, weapon).map((title) => `the weapon’s ${title}`);
      setAside(`${person.name} (${vehicle.name})`, [...differences(schemas.crew, person.stats, stats), ...weaponStats]);
      healed('crew', person);
    }
  }
  return notes;
}
