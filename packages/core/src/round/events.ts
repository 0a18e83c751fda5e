import type { ChaseEvent, Message, Term, Values } from '../model/events';
import { frozenFields } from '../model/json';
import type { Check, Note, Option, Roll, Rolled } from '../model/requests';
import type { CrewMember, Vehicle } from '../model/state';
import { driverOf, sideOf } from '../rules/crew';
import { isOnLegs } from '../rules/ranking';
import { noteAudience, publicWordingOf, rollAudience } from './audience';
import { optionId, optionMessage, WAIT } from './options';
import type { Decision } from './questions';

/** An event as it is made. It has no number yet, and may hold `undefined`. */
export type NewEvent<Event = ChaseEvent> = Event extends unknown
  ? {
      [Field in keyof Event as Exclude<Field, 'n' | 'round'>]:
        | Event[Field]
        | (undefined extends Event[Field] ? undefined : never);
    }
  : never;

/** Events outlive the draft that they describe, and are shared with hosts. */
export function frozenEvent(n: number, round: number, event: NewEvent): ChaseEvent;
export function frozenEvent(n: number, round: number, event: object): object {
  return frozenFields({ n, round }, event);
}

/** A runner's or a rider's `kind` comes with the names, as they have words of their own. */
export function namesIn(vehicle: Vehicle | undefined, crew: CrewMember | undefined): Values {
  if (!vehicle) return {};
  const names: Values = crew ? { vehicle: vehicle.name, crew: crew.name } : { vehicle: vehicle.name };
  return isOnLegs(vehicle) ? { ...names, kind: vehicle.kind } : names;
}

export const copyTerms = (terms: readonly Term[]): Term[] =>
  terms.map(({ key, value, label, hidden, secret }) => ({
    key,
    value: value + 0,
    ...(label !== undefined && { label }),
    ...(hidden && { hidden }),
    ...(secret && { secret }),
  }));

export function checkEvent(check: Check): NewEvent {
  const {
    vehicle,
    crew = driverOf(vehicle),
    key,
    tally,
    faces,
    success,
    successes,
    result,
    kept,
    value,
    target,
  } = check;
  const told =
    result === undefined
      ? {}
      : { result: { key: `result.${result}`, values: successes === undefined ? {} : { successes } } };
  const values = { ...namesIn(vehicle, crew), ...told };
  return {
    type: 'check',
    key,
    values,
    vehicle: vehicle.id,
    crew: crew.id,
    side: sideOf(vehicle, crew),
    terms: copyTerms(tally.terms),
    total: tally.total,
    faces: faces ?? [],
    called: faces ? undefined : true,
    success,
    successes,
    kept,
    value,
    against: target,
  };
}

export function rollEvent(roll: Roll, rolled: Rolled): NewEvent {
  const { vehicle, crew, key, count, sides, quiet, cards } = roll;
  const faces = typeof rolled === 'number' ? [] : rolled;
  const names = namesIn(vehicle, crew);
  const audience = rollAudience(roll);
  return {
    type: 'roll',
    key,
    values: cards ? { ...names, card: cards[(faces[0] ?? 0) - 1] ?? '' } : names,
    sides,
    faces,
    called: typeof rolled === 'number' ? { number: rolled, count } : undefined,
    vehicle: vehicle?.id,
    crew: crew?.id,
    side: audience.side,
    public: audience.public,
    quiet: quiet || undefined,
  };
}

/** What the other side is told of a choice that `names` have made. */
function publicChoice(option: Option, names: Values): true | Message | undefined {
  const { target, person, detail, values } = option;
  const aimedAt = { target: target?.name, person: person?.name };
  const seen = publicWordingOf(option.public, values ? { detail, ...values() } : { detail }, aimedAt);
  return typeof seen === 'object' ? { key: 'chosen', values: { ...names, option: seen } } : seen;
}

export function choiceEvent({ choice, person, isUnattended }: Decision, option: Option): NewEvent {
  const unattended = isUnattended || undefined;
  const names = namesIn(choice.vehicle, person);
  return {
    type: 'choice',
    key: choice.key,
    values: Object.assign(namesIn(choice.vehicle, person), { option: optionMessage(option) }),
    vehicle: choice.vehicle.id,
    crew: person.id,
    side: choice.forReferee ? undefined : sideOf(choice.vehicle, person),
    public: choice.forReferee ? undefined : publicChoice(option, names),
    option: optionId(option),
    unattended,
    quiet: unattended || (option.quiet ?? option.id === WAIT.id) || undefined,
  };
}

const namesInNote = ({ vehicle, crew, target }: Note): Values => ({
  ...namesIn(vehicle, crew),
  ...(target && { target: target.name }),
});

export const noteValues = (note: Note): Values => ({ ...namesInNote(note), ...note.values });

export const noteEvent = (type: 'note' | 'referee', note: Note): NewEvent => ({
  type,
  key: note.key,
  values: noteValues(note),
  vehicle: note.vehicle?.id,
  crew: note.crew?.id,
  target: note.target?.id,
  ...noteAudience(note, namesInNote(note)),
});
