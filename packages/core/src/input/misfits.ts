import type { ErrorObject } from 'ajv';
import { isRecord } from '../model/json';
import type { JsonSchema } from '../model/schema';
import { compile } from './compile';

/** A field that was taken out, with the value that it had. */
export type Misfit = readonly [field: string, value: unknown];

/** The innermost set of fields that an error lies in, and which of its fields holds the fault. */
function placeOf(root: unknown, { instancePath, params }: ErrorObject): [Record<string, unknown>, string] | undefined {
  const steps = [
    ...instancePath.split('/').slice(1),
    ...(params.additionalProperty ? [params.additionalProperty] : []),
  ];
  let place: [Record<string, unknown>, string] | undefined;
  let node = root;
  for (const step of steps) {
    if (isRecord(node)) place = [node, step];
    node = typeof node === 'object' && node !== null ? Reflect.get(node, step) : undefined;
  }
  return place;
}

/**
 * Deletes the fields of a value that a schema does not know or allow, fills in its defaults, and returns what it
 * deleted. A value that lacks a required field may still not fit.
 */
export function dropMisfits(schema: JsonSchema, value: unknown): Misfit[] {
  const validate = compile(schema);
  const dropped: Misfit[] = [];
  validate(value);
  for (const error of validate.errors ?? []) {
    const [holder, field] = (error.keyword !== 'required' && placeOf(value, error)) || [];
    if (!holder || field === undefined || !Object.hasOwn(holder, field)) continue;
    dropped.push([field, holder[field]]);
    delete holder[field];
  }
  if (dropped.length > 0) validate(value);
  return dropped;
}
