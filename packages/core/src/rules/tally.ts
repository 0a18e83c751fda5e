import type { Term } from '../model/events';
import type { CheckKind, Modifier } from '../model/game';
import type { Tally } from '../model/requests';
import type { CrewMember } from '../model/state';

/** The sum of some terms. */
export function sumTerms(terms: readonly Term[]): number {
  let total = 0;
  for (const term of terms) total += term.value;
  return total;
}

/** Whose check it is and of what kind, which picks the referee's modifiers, and the bounds of its total. */
export interface TallyOptions {
  /** The driver, unless given. */
  readonly crew?: CrewMember | undefined;
  /** `driving`, unless given. */
  readonly on?: CheckKind;
  readonly floor?: number;
  readonly cap?: number;
}

type HouseTerms = (crew: CrewMember | undefined, on: CheckKind) => readonly Term[];

// `tally` is given only a vehicle, so that is where the engine leaves a ruleset's `terms`. The symbol is shared, as a
// plugin may bring its own copy of `tally`. Copies and JSON pass it over.
const HOUSE_TERMS: unique symbol = Symbol.for('chasekit.house-terms');

/** All that a tally needs of a vehicle. */
interface Modified {
  readonly modifiers: readonly Modifier[];
  readonly crew?: readonly CrewMember[];
  readonly [HOUSE_TERMS]?: Readonly<Record<string, HouseTerms>>;
}

export function lendTerms(vehicle: Modified, terms: HouseTerms): void {
  Object.defineProperty(vehicle, HOUSE_TERMS, { value: { terms }, configurable: true });
}

const SECRET = { hidden: true, secret: true };

/** What the referee gives a whole vehicle is not for a boarder. */
const isFor = ({ crew: id }: Modifier, person: CrewMember | undefined): boolean =>
  id === undefined ? !person?.boarder : id === person?.id;

const addedTerms = (vehicle: Modified, { crew = vehicle.crew?.[0], on = 'driving' }: TallyOptions = {}): Term[] => [
  ...Object.values(vehicle[HOUSE_TERMS] ?? {}).flatMap((terms) => terms(crew, on)),
  ...vehicle.modifiers
    .filter((modifier) => (modifier.on ?? on) === on && isFor(modifier, crew))
    .map(({ label, value, secret }) => ({ key: 'referee', label, value, ...(secret && SECRET) })),
];

/** Some terms and their sum. A floor or cap that bites becomes a term too, with any `marks`. */
function bounded(terms: readonly Term[], options?: TallyOptions, marks?: Partial<Term>): Tally {
  const total = sumTerms(terms);
  if (options?.floor !== undefined && total < options.floor)
    return { terms: [...terms, { key: 'floor', value: options.floor - total, ...marks }], total: options.floor };
  if (options?.cap !== undefined && total > options.cap)
    return { terms: [...terms, { key: 'cap', value: options.cap - total, ...marks }], total: options.cap };
  return { terms, total };
}

/** Sums a check's terms with the referee's modifiers on the vehicle. A floor or cap that bites becomes a term too. */
export function tally(vehicle: Modified, ownTerms: readonly Term[], options?: TallyOptions): Tally {
  if (vehicle.modifiers.length === 0 && vehicle[HOUSE_TERMS] === undefined) return bounded(ownTerms, options);
  const terms = [...ownTerms, ...addedTerms(vehicle, options)];
  const secrets = terms.filter(({ secret }) => secret);
  if (secrets.length === 0) return bounded(terms, options);
  // The other terms must be just what they would be with no secret, so a secret term undoes their floor or cap.
  const known = terms.filter(({ secret }) => !secret);
  const open = bounded(known, options).terms;
  const undoing = open.slice(known.length).map(({ key, value }) => ({ key, value: -value, ...SECRET }));
  return bounded([...open, ...undoing, ...secrets], options, SECRET);
}
