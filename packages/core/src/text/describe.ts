import { schemasOf } from '../input/ruleset-schemas';
import type {
  ChangeEvent,
  ChaseEvent,
  CheckEvent,
  Messages,
  RollEvent,
  SettingEvent,
  Value,
  Values,
} from '../model/events';
import { isRecord, own, sameJson } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { JsonSchema } from '../model/schema';
import { AS_CALLED, sum } from '../rules/rolling';
import { describeChance, humanize, signed, Wording } from './wording';

/** Any stat's value as something that a message can hold. */
function showable(value: unknown): Value {
  if (Array.isArray(value)) return value.map(showable);
  if (isRecord(value)) return { key: 'record', values: { fields: Object.values(value).map(showable) } };
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? value : null;
}

/** Narrows a change of a list or a record down to the one part of it that moved, if only one did. */
function narrowed(stat: string, from: unknown, to: unknown, field: JsonSchema | undefined): Values {
  if (
    typeof from === 'object' &&
    typeof to === 'object' &&
    from &&
    to &&
    Object.keys(from).length === Object.keys(to).length
  ) {
    const part = (whole: object, key: string): unknown => Reflect.get(whole, key);
    const [key, another] = Object.keys(to).filter((key) => !sameJson(part(from, key), part(to, key)));
    if (key !== undefined && another === undefined) {
      const child = Array.isArray(to) ? field?.items : own(field?.properties, key);
      const name = Array.isArray(to) ? `${stat} ${Number(key) + 1}` : `${stat}, ${child?.title ?? humanize(key)}`;
      return narrowed(name, part(from, key), part(to, key), child);
    }
  }
  return { stat, from: showable(from), to: showable(to) };
}

/** A yes-or-no stat reads better by its name alone. */
const keyFor = (key: string, { to }: Values): string => (typeof to === 'boolean' ? `${key}.${to ? 'yes' : 'no'}` : key);

function statName(wording: Wording, stat: string, holder: JsonSchema): string {
  if (wording.find(`stat.${stat}`)) return wording.say(`stat.${stat}`);
  return own(holder.properties, stat)?.title ?? humanize(stat);
}

function describeChange(wording: Wording, event: ChangeEvent): string {
  const { from, to, key, values } = event;
  const who = wording.who(values);
  if (key === 'change.gap' && typeof from === 'number' && typeof to === 'number') {
    return wording.say(key, { who, from: wording.gap(from), to: wording.gap(to) });
  }
  const part = event.crew === undefined ? 'vehicle' : 'crew';
  const moved = statValues(wording, part, event);
  return wording.say(keyFor(key, moved), { who, ...moved, ...values });
}

type Moved = Pick<ChangeEvent, 'stat' | 'from' | 'to'>;

function statValues(wording: Wording, part: 'vehicle' | 'crew', { stat, from, to }: Moved): Values {
  const schemas = schemasOf(wording.ruleset);
  return narrowed(
    statName(wording, stat, schemas[part]),
    from,
    to,
    own(schemas[part].properties, stat) ?? schemas.weapon,
  );
}

export function describeStatChange(wording: Wording, part: 'vehicle' | 'crew', change: Moved): string {
  const moved = statValues(wording, part, change);
  return wording.say(keyFor('net-change', moved), moved);
}

function describeSetting(wording: Wording, { part, stat, from, to }: SettingEvent): string {
  const holder = schemasOf(wording.ruleset)[part];
  return wording.say('setting', narrowed(statName(wording, stat, holder), from, to, own(holder.properties, stat)));
}

/** What a check came to, in the rule's own word if it gave one. */
export function resultOf({ values, success, successes }: CheckEvent): Value {
  if (values.result !== undefined) return values.result;
  if (successes !== undefined) return { key: 'successes', values: { successes } };
  return { key: success ? 'result.success' : 'result.failure' };
}

export const facesOf = ({ faces, called }: CheckEvent): Value => (called ? AS_CALLED : faces);

function describeCheck(wording: Wording, event: CheckEvent): string {
  const { key, values, terms, total, kept, value, against } = event;
  const faces = facesOf(event);
  const dice = kept ? { key: 'kept', values: { faces, kept } } : faces;
  const towards = (reached: Value): Value =>
    against === undefined ? reached : { key: 'against', values: { reached, against } };
  const parts = { who: wording.who(values), roll: { key: `roll.${key}` }, ...values, result: resultOf(event) };
  if (value === undefined)
    return wording.say('check', { ...parts, sum: wording.sum(terms, total), faces: towards(dice) });
  const added = terms
    .filter((term) => term.value !== 0)
    .map((term) => `${wording.termName(term)} ${signed(term.value)}`);
  return wording.say('check-value', { ...parts, faces: [wording.show(dice), ...added], value: towards(value) });
}

function describeRoll(wording: Wording, { key, values, vehicle, faces, sides, called, quiet }: RollEvent): string {
  const parts = { ...values, who: wording.who(values), roll: { key: `roll.${key}` } };
  if (values.card !== undefined) return wording.say(vehicle === undefined ? 'drawn' : 'drawn-by', parts);
  const summed = faces.length > 1 && !quiet ? `${faces.join(' ')} = ${sum(faces)}` : faces;
  return wording.say(vehicle === undefined ? 'rolled' : 'rolled-by', {
    ...parts,
    dice: `${called?.count ?? faces.length}d${sides}`,
    faces: called ? { key: 'called', values: { number: called.number } } : summed,
  });
}

/** `finding.FIELD` words a whole finding, and `finding.FIELD.yes`, `.no` or `.none` one with that value. Blank hides it. */
function describeFinding(wording: Wording, field: string, value: Value): string {
  const isEmpty = value === null || (Array.isArray(value) && value.length === 0);
  const word = typeof value === 'boolean' ? (value ? 'yes' : 'no') : isEmpty && 'none';
  const key = [`finding.${field}.${word}`, `finding.${field}`].find((own) => wording.find(own) !== undefined);
  const percent = typeof value === 'number' ? describeChance(value) : '';
  return wording.say(key ?? 'finding', { field: { key: `field.${field}` }, value, percent });
}

/** An event's own words. */
export function unmarkedText(usual: Wording, event: ChaseEvent): string {
  if (event.text !== undefined) return event.text;
  const { key, values } = event;
  const wording = usual.about(values);
  switch (event.type) {
    case 'check':
      return describeCheck(wording, event);
    case 'change':
      return describeChange(wording, event);
    case 'setting':
      return describeSetting(wording, event);
    case 'choice':
      return wording.say('chosen', { ...values, who: wording.who(values) });
    case 'roll':
      return describeRoll(wording, event);
    case 'result': {
      const findings = Object.entries(event.result).flatMap(
        ([field, value]) => (value !== undefined && describeFinding(wording, field, value)) || [],
      );
      return wording.say(findings.length > 0 ? key : 'no-findings', { ...values, findings });
    }
    default:
      return wording.say(key, { who: wording.who(values), ...values });
  }
}

/** An event as the referee reads it. */
export const eventText = (wording: Wording, event: ChaseEvent): string =>
  wording.marked(unmarkedText(wording, event), event.secret);

/** An event in words. Pass `messages` to translate it. */
export const describeEvent = (ruleset: Ruleset, event: ChaseEvent, messages?: Messages): string =>
  eventText(new Wording(ruleset, messages), event);

/** A message, or any other value of one, in words. Pass `messages` to translate it. */
export const describeValue = (ruleset: Ruleset, value: Value, messages?: Messages): string =>
  new Wording(ruleset, messages).show(value);
