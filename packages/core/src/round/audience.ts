import type { Message, Values } from '../model/events';
import type { Note, PublicWording, Subject, Visibility } from '../model/requests';
import type { Side } from '../model/words';
import { sideOf } from '../rules/crew';

// Settles who is told of an event. Any value that a rule gives may be a stat, so it is private unless the rule says
// otherwise. A ruleset that knows nothing of sides then gives nothing away.

/** An audience as it is made, in which a field may be `undefined`. */
interface NewAudience {
  readonly side: Side | undefined;
  readonly own?: Message;
  readonly public: true | Message | undefined;
}

const hasFigures = (values: Values = {}): boolean => Object.values(values).some((value) => value !== undefined);

const withNames = ({ key, values }: Message, names: Values): Message => ({ key, values: { ...names, ...values } });

/** What is told to those who may not know some values. */
export function publicWordingOf(
  given: PublicWording,
  values: Values | undefined,
  names: Values,
): NewAudience['public'] {
  if (typeof given === 'object') return withNames(given, names);
  return (given ?? !hasFigures(values)) || undefined;
}

export const rollAudience = ({ vehicle, crew, hidden, public: isPublic }: Subject & Visibility): NewAudience => ({
  side: vehicle && !hidden ? sideOf(vehicle, crew) : undefined,
  public: isPublic || undefined,
});

export function noteAudience(note: Note, names: Values): NewAudience {
  const { vehicle, crew, target, hidden, values } = note;
  const side = vehicle && sideOf(vehicle, crew);
  const told = { public: publicWordingOf(note.public, values, names) };
  if (typeof hidden === 'object') return { ...told, side, own: withNames(hidden, names) };
  const concernsBothSides = hidden || (target !== undefined && target.side !== side);
  return { ...told, side: concernsBothSides ? undefined : side };
}

/** The changes that anyone on the road can see. */
const IN_PLAIN_SIGHT = ['gap', 'status', 'driver', 'follows', 'escorts', 'side', 'name'];

export const isInPlainSight = (stat: string): boolean => IN_PLAIN_SIGHT.includes(stat);
