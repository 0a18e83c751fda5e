import { type Chase, type Edit, editSchemas, isFugitive, procedureSchema, type Stats } from '@chasekit/core';
import fc from 'fast-check';
import { fieldsFor, type Ids } from './values';

/** A step of the referee's. It may well be one that the chase refuses. */
export type RefereeStep =
  { readonly edit: Edit } | { readonly procedure: string; readonly input: Stats; readonly secret?: boolean };

function idsIn({ state: { vehicles } }: Chase): Ids {
  return {
    vehicle: vehicles.map(({ id }) => id),
    quarry: vehicles.filter(isFugitive).map(({ id }) => id),
    crew: vehicles.flatMap(({ crew }) => crew.map(({ id }) => id)),
  };
}

function asEdit(fields: Stats): Edit;
function asEdit(fields: Stats): object {
  return fields;
}

/** The edit or procedure that a number stands for, drawn from the same schemas as a host's forms. */
export function refereeStepFor(chase: Chase, seed: number): RefereeStep {
  const { ruleset } = chase;
  const ids = idsIn(chase);
  const edits = Object.entries(editSchemas(ruleset)).map(([type, schema]) => ({
    arbitrary: fieldsFor(schema, ids, 2).map((fields): RefereeStep => ({ edit: asEdit({ ...fields, type }) })),
    // Calling the chase ends the test, and changing stats is what most often catches a rule out.
    weight: { call: 1, vehicle: 30, crew: 12 }[type] ?? 4,
  }));
  const procedures = Object.keys(ruleset.procedures ?? {}).map((procedure) => ({
    arbitrary: fieldsFor(procedureSchema(ruleset, procedure), ids).map((input): RefereeStep => ({ procedure, input })),
    weight: procedure === 'damage' ? 15 : 3,
  }));
  const [step = { edit: { type: 'call' } }] = fc.sample(fc.oneof(...edits, ...procedures), {
    seed,
    numRuns: 1,
    unbiased: true,
  });
  return step;
}
