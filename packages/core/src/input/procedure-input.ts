import { ChaseError } from '../errors';
import { nearestName, quote } from '../hints';
import type { Stats } from '../model/game';
import { own } from '../model/json';
import { once } from '../model/once';
import type { Procedure, Ruleset } from '../model/ruleset';
import type { Schema } from '../model/schema';
import { closed } from './ruleset-schemas';
import { reference } from './spec-schemas';
import { conform, INPUT } from './validate';

export function procedureNamed(ruleset: Ruleset, name: string): Procedure {
  const procedure = own(ruleset.procedures, name);
  if (procedure) return procedure;
  const hint = nearestName(name, Object.keys(ruleset.procedures ?? {}));
  throw new ChaseError('invalid-input', `The ruleset "${ruleset.id}" has no procedure ${quote(name)}; ${hint}.`);
}

const wholeInput = once(({ title, description, uses = [], input: written }: Procedure): Schema<Stats> => {
  const input = closed(written);
  const subjects = {
    vehicle: reference('Vehicle', 'vehicle'),
    crew: reference('Person', 'crew', 'vehicle'),
    target: reference('Target', 'vehicle'),
    occupant: { ...reference('Occupant aimed at', 'crew', 'target'), description: 'Leave it out for the vehicle.' },
  };
  return {
    ...input,
    title,
    ...(description && { description }),
    properties: { ...Object.fromEntries(uses.map((name) => [name, subjects[name]])), ...input.properties },
    required: [...uses.filter((name) => name === 'vehicle' || name === 'target'), ...(input.required ?? [])],
  };
});

/** The JSON Schema of all that `chase.apply` takes for a procedure: the ids that it `uses`, and its own input. */
export const procedureSchema = (ruleset: Ruleset, name: string): Schema<Stats> =>
  wholeInput(procedureNamed(ruleset, name));

export const readProcedureInput = (ruleset: Ruleset, name: string, input: unknown): Stats =>
  conform(INPUT, procedureSchema(ruleset, name), input);
