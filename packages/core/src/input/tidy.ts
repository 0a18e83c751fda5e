import type { Problem } from '../errors';
import { quote } from '../hints';
import { asJson, isRecord, own } from '../model/json';
import type { JsonSchema } from '../model/schema';
import { childPath } from './plain';

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;
const TRUTH: Readonly<Record<string, boolean>> = {
  true: true,
  yes: true,
  on: true,
  false: false,
  no: false,
  off: false,
};

export const squash = (word: string): string =>
  word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\p{Pd}]+/gu, '');

const withPlainSigns = (text: string): string => text.normalize('NFKC').replace(/[−–]/g, '-');

const sameUnit = (one: string, other: string): boolean =>
  squash(one.replace('/', '')) === squash(other.replace('/', ''));

export const allows = ({ type }: JsonSchema, name: string): boolean =>
  type === name || (Array.isArray(type) && type.includes(name));

function tidyText(field: JsonSchema, input: string): unknown {
  const words = field.enum ?? (isRecord(field.else) && Array.isArray(field.else.enum) ? field.else.enum : undefined);
  if (words?.includes(input)) return input;
  const text = input.normalize().trim();
  if (allows(field, 'number') || allows(field, 'integer')) {
    const [, digits = '', unit = ''] = /^([^\p{L}%\s]*)(.*)$/su.exec(withPlainSigns(text)) ?? [];
    if (NUMBER.test(digits) && ['', field.unit ?? ''].some((known) => sameUnit(known, unit))) return Number(digits) + 0;
  }
  if (allows(field, 'boolean')) return own(TRUTH, text.toLowerCase()) ?? text;
  const isMeant = (word: unknown): boolean => typeof word === 'string' && text !== '' && squash(word) === squash(text);
  return words?.find(isMeant) ?? Object.entries(field.aliases ?? {}).find(([alias]) => isMeant(alias))?.[1] ?? text;
}

/** Replaces each notation, such as `1D6+2`, by the stats that it stands for. */
function expandNotations(field: JsonSchema, fields: Record<string, unknown>, path: string, problems: Problem[]): void {
  for (const [name, typed] of Object.entries(fields)) {
    const { notation, pattern = '' } = own(field.properties, name) ?? {};
    if (!notation || typeof typed !== 'string') continue;
    const groups = new RegExp(pattern, 'u').exec(withPlainSigns(typed).replace(/\s/g, '').toUpperCase())?.groups;
    if (!groups) continue;
    delete fields[name];
    for (const stat of Object.keys({ ...notation, ...groups })) {
      const value = tidy(own(field.properties, stat) ?? {}, groups[stat] || notation[stat], path, problems);
      if (groups[stat] && stat in fields && fields[stat] !== value) {
        const message = `is ${quote(typed)}, but ${stat} is given as ${quote(fields[stat])} too; give only one of them`;
        problems.push({ path: childPath(path, name), message });
      } else if (value !== null) fields[stat] ??= value;
    }
  }
}

function tidyFields(field: JsonSchema, fields: Record<string, unknown>, path: string, problems: Problem[]): object {
  const tidied = { ...fields };
  for (const [name, value] of Object.entries(tidied)) {
    const { additionalProperties: any } = field;
    const child = own(field.properties, name) ?? (isRecord(any) ? any : {});
    // A heading with nothing under it, as YAML reads `crew:` once its lines are deleted.
    const emptyHeading =
      value === null && (allows(child, 'object') || allows(child, 'array')) && !allows(child, 'null');
    if (value === undefined || emptyHeading) delete tidied[name];
    else tidied[name] = tidy(child, value, childPath(path, name), problems);
  }
  expandNotations(field, tidied, path, problems);
  return tidied;
}

/**
 * Copies input, and reads what people type as what the schema wants: `"2"` as 2, `Sports Car` as `sports-car`.
 * Ajv's own coercion would also read `null` and `true` as numbers. What is still wrong is left for Ajv to report.
 */
export function tidy(field: JsonSchema, value: unknown, path: string, problems: Problem[]): unknown {
  if (field.type === undefined && field.enum === undefined) return value === undefined ? null : asJson(value);
  if (typeof value === 'string') {
    if (typeof field.shorthandFor !== 'string') return tidyText(field, value);
    return tidyFields(field, { [field.shorthandFor]: value }, path, problems);
  }
  if (typeof value === 'number')
    return allows(field, 'string') && !allows(field, 'number') && !allows(field, 'integer') ? String(value) : value + 0;
  if (Array.isArray(value))
    return value.map((item, index) => tidy(field.items ?? {}, item, childPath(path, index), problems));
  return isRecord(value) ? tidyFields(field, value, path, problems) : value;
}
