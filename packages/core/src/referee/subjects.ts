import { quote } from '../hints';
import { procedureNamed } from '../input/procedure-input';
import { badField, INPUT } from '../input/validate';
import type { Stats } from '../model/game';
import type { ProcedureContext, Ruleset } from '../model/ruleset';
import type { ChaseState, CrewMember, Vehicle } from '../model/state';
import { isHazardGroup } from '../rules/hazard';
import { lookUp } from './lookup';

/** The vehicles and people that a procedure's input names. */
export function subjectsOf(
  ruleset: Ruleset,
  state: ChaseState,
  name: string,
  input: Stats,
): Omit<ProcedureContext, 'state' | 'table'> {
  const { uses = [], byCrew = name === 'check', input: schema } = procedureNamed(ruleset, name);
  const isGroup = (field: string): boolean => name === 'hazard' && isHazardGroup(input[field]);
  const named = (field: 'vehicle' | 'crew' | 'target' | 'occupant'): string | undefined =>
    (uses.includes(field) || schema.properties?.[field]?.refersTo) &&
    typeof input[field] === 'string' &&
    !isGroup(field)
      ? input[field]
      : undefined;
  const vehicleIn = (field: 'vehicle' | 'target'): Vehicle =>
    lookUp(INPUT, field, named(field) ?? state.vehicles[0]?.id ?? '', state.vehicles);
  const personIn = (field: 'crew' | 'occupant', { crew }: Vehicle): CrewMember | undefined => {
    const id = named(field);
    return id === undefined ? undefined : lookUp(INPUT, field, id, crew);
  };
  const vehicle = vehicleIn('vehicle');
  const target = vehicleIn('target');
  const crew = personIn('crew', vehicle);
  if (named('target') !== undefined && target === vehicle)
    throw badField(INPUT, 'target', 'is the same as vehicle, but must be another');
  const actor = crew ?? vehicle.crew[0];
  if (byCrew && uses.includes('vehicle') && actor?.status === 'out')
    throw badField(INPUT, 'crew', `is ${quote(actor.id)}, who is out of action and cannot roll`);
  return { vehicle, crew, target, occupant: personIn('occupant', target) };
}
