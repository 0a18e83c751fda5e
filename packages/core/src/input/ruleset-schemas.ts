import { ChaseError } from '../errors';
import { quote } from '../hints';
import type { Stats } from '../model/game';
import { isRecord, mapValues, own } from '../model/json';
import { once } from '../model/once';
import type { Ruleset, Schemas } from '../model/ruleset';
import type { JsonSchema, Schema } from '../model/schema';
import { allows } from './tidy';

export const fields = <T>(properties: Record<string, JsonSchema>, required: readonly string[] = []): Schema<T> => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});

/** Puts what each `$ref` points to in its place, so that the schema can be part of another, and forms can draw it. */
function withoutRefs(root: JsonSchema): JsonSchema {
  const inline = (node: unknown, followed: readonly string[]): unknown => {
    if (Array.isArray(node)) return node.map((item) => inline(item, followed));
    if (!isRecord(node)) return node;
    const { $ref, $id: _, $schema: __, $defs: ___, ...rest } = node;
    if (typeof $ref !== 'string') return mapValues(rest, (child) => inline(child, followed));
    const [hash, ...steps] = $ref.split('/');
    const target = steps.reduce((part: unknown, step) => (isRecord(part) ? own(part, step) : undefined), root);
    if (hash === '#' && isRecord(target) && !followed.includes($ref))
      return inline({ ...target, ...rest }, [...followed, $ref]);
    const fault = `"$ref" is ${quote($ref)}, but must point to another part of the same schema`;
    throw new ChaseError('invalid-ruleset', `A schema of the ruleset is not valid: ${fault}.`);
  };
  const inlined = inline(root, []);
  return isRecord(inlined) ? inlined : root;
}

/** One of a ruleset's schemas as the engine uses it: closed, so that a misspelt field is never ignored. */
export function closed(part: JsonSchema = {}): Schema<Stats> {
  const { '~type': _, ...keywords } = withoutRefs(part);
  return { ...fields<Stats>({}), ...keywords };
}

/** All five schemas of a ruleset. */
export const schemasOf = once(
  ({ schemas: { vehicle, crew, weapon, scene, options } }: Ruleset): Required<Schemas> => ({
    vehicle: closed(vehicle),
    crew: closed(crew),
    weapon: closed(weapon),
    scene: closed(scene),
    options: closed(options),
  }),
);

const orNull = (field: JsonSchema): JsonSchema => ({
  ...field,
  ...(field.type && { type: [field.type, 'null'].flat() }),
  ...(field.enum && { enum: [...field.enum, null] }),
});

/** The same fields with none required or filled in, for stats that will be laid over others. */
export function overlaySchema(whole: JsonSchema, title: string, { unsets = false } = {}): JsonSchema {
  const properties = mapValues(whole.properties ?? {}, ({ default: usual, ...field }, name) => {
    const partial = field.properties ? overlaySchema(field, field.title ?? name, { unsets }) : field;
    const isOptional = usual === undefined && !field.currentOf && !field.notation && !whole.required?.includes(name);
    return unsets && isOptional && !allows(field, 'null') ? orNull(partial) : partial;
  });
  return { ...whole, title, properties, required: [] };
}

/** Some stats with others laid over them, field by field at any depth. `null` unsets one that has no such value. */
export function overlay(schema: JsonSchema, stats: Stats | undefined, changes: Stats | undefined): Stats {
  const result = { ...stats };
  for (const [name, value] of Object.entries(changes ?? {})) {
    const field = own(schema.properties, name);
    const under = result[name];
    if (value === null && field?.type && !allows(field, 'null')) delete result[name];
    else
      result[name] = field?.properties && isRecord(value) ? overlay(field, isRecord(under) ? under : {}, value) : value;
  }
  return result;
}
