import type { ErrorObject } from 'ajv';
import type { Problem } from '../errors';
import { nearestName, quote } from '../hints';
import { isRecord } from '../model/json';
import type { JsonSchema } from '../model/schema';
import { childPath } from './plain';

const TYPE_NAMES: Readonly<Record<string, string>> = {
  integer: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  object: 'a set of fields',
  array: 'a list',
  null: 'empty',
};

function pathOf(root: string, pointer: string): string {
  const steps = pointer.split('/').slice(1);
  return steps.reduce((path, step) => childPath(path, /^\d+$/.test(step) ? Number(step) : step), root);
}

/** The rules' own bookkeeping is never what somebody meant to write. */
const writableIn = ({ properties = {} }: JsonSchema): string[] =>
  Object.keys(properties).filter((name) => !properties[name]?.readOnly || properties[name].default === undefined);

function wantedType(types: string[], field: JsonSchema = {}): string {
  const wanted = types.map((type) => TYPE_NAMES[type]).join(' or ');
  const names = writableIn(field).slice(0, 4);
  if (names.length > 0) return `${wanted}, such as ${names.join(', ')}`;
  return field.unit ? `${wanted}, in ${field.unit}` : wanted;
}

function ambiguityIn(value: unknown): string {
  if (typeof value !== 'string') return '';
  if (/^\d+\s*\/\s*\d+$/.test(value)) return '; that is two numbers, so write the one that applies';
  return /^\d+,\d+$/.test(value) ? '; a comma could mark decimals or thousands, so write it without' : '';
}

function faultIn({ keyword, params, data, parentSchema, message }: ErrorObject): string {
  const found = `is ${quote(data)}`;
  switch (keyword) {
    case 'type':
      return `${found}, but must be ${wantedType([params.type].flat(), parentSchema)}${ambiguityIn(data)}`;
    case 'enum':
      return `${found}, which is not known; ${nearestName(
        data,
        params.allowedValues.flatMap((word: unknown) => (word === null ? [] : String(word))),
      )}`;
    case 'minimum':
      return `${found}, but must be at least ${params.limit}`;
    case 'maximum':
      return `${found}, but must be at most ${params.limit}`;
    case 'minLength':
      return `${found}, but must not be blank`;
    case 'pattern':
      return `${found}, but ${parentSchema?.patternHint ?? message}`;
    default:
      return `${found}, but ${message?.replace('NOT', 'not')}`;
  }
}

/** Ajv's errors as problems that name the field, the value and what would be right. */
export function explain(errors: readonly ErrorObject[], root: string): Problem[] {
  const problems = new Map<string, Problem>();
  for (const error of errors) {
    const { keyword, params, parentSchema } = error;
    if (keyword === 'if') continue;
    let path = pathOf(root, error.instancePath);
    let message: string;
    if (keyword === 'additionalProperties') {
      const name: string = params.additionalProperty;
      path = childPath(path, name.slice(0, 60));
      // Between braces, YAML ends unquoted text at a comma, and takes the rest for a field with no value.
      const isStrayText = isRecord(error.data) && error.data[name] === null;
      message = `is not a known field; ${nearestName(name, writableIn(parentSchema ?? {}))}`;
      if (isStrayText) message += '. If it belongs to the text before a comma, put all of that text in quotes';
    } else if (keyword === 'required') {
      const words: unknown[] | undefined = parentSchema?.properties?.[params.missingProperty]?.enum;
      path = childPath(path, params.missingProperty);
      message = words ? `is missing; give one of ${words.join(', ')}` : 'is missing, and has no default';
    } else message = faultIn(error) + (parentSchema?.hint ? `. ${parentSchema.hint.replace(/\.$/, '')}` : '');
    if (!problems.has(path)) problems.set(path, { path, message });
    // Finding near names is slow, and nobody reads past this many.
    if (problems.size === 100) break;
  }
  return [...problems.values()];
}
