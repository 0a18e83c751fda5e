import type { ChaseEvent, Term, Values } from '../model/events';
import { asJson, deepFreeze } from '../model/json';
import type { Check, Note, Option, Roll } from '../model/requests';
import type { CrewMember, Vehicle } from '../model/state';
import { driverOf } from '../rules/crew';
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
export function frozenEvent(event: NewEvent & Pick<ChaseEvent, 'n' | 'round'>): ChaseEvent;
export function frozenEvent(event: object): object {
  return deepFreeze(asJson(event));
}

export function namesIn(vehicle: Vehicle | undefined, crew: CrewMember | undefined): Values {
  if (!vehicle) return {};
  return crew ? { vehicle: vehicle.name, crew: crew.name } : { vehicle: vehicle.name };
}

export const copyTerms = (terms: readonly Term[]): Term[] =>
  terms.map(({ key, value, label, hidden }) => ({
    key,
    value: value + 0,
    ...(label !== undefined && { label }),
    ...(hidden && { hidden }),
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
    terms: copyTerms(tally.terms),
    total: tally.total,
    faces,
    success,
    successes,
    kept,
    value,
    against: target,
  };
}

export const rollEvent = ({ vehicle, crew, key, sides, quiet, cards }: Roll, faces: readonly number[]): NewEvent => ({
  type: 'roll',
  key,
  values: { ...namesIn(vehicle, crew), ...(cards && { card: cards[(faces[0] ?? 0) - 1] ?? '' }) },
  sides,
  faces,
  vehicle: vehicle?.id,
  crew: crew?.id,
  quiet: quiet || undefined,
});

export function choiceEvent({ choice, person, isUnattended }: Decision, option: Option): NewEvent {
  const unattended = isUnattended || undefined;
  return {
    type: 'choice',
    key: choice.key,
    values: { ...namesIn(choice.vehicle, person), option: optionMessage(option) },
    vehicle: choice.vehicle.id,
    crew: person.id,
    option: optionId(option),
    unattended,
    quiet: unattended || (option.quiet ?? option.id === WAIT.id) || undefined,
  };
}

export const noteValues = ({ vehicle, crew, target, values }: Note): Values => ({
  ...namesIn(vehicle, crew),
  ...(target && { target: target.name }),
  ...values,
});

export const noteEvent = (type: 'note' | 'referee', note: Note): NewEvent => ({
  type,
  key: note.key,
  values: noteValues(note),
  vehicle: note.vehicle?.id,
  crew: note.crew?.id,
  target: note.target?.id,
});
