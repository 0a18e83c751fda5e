import { distance } from 'fastest-levenshtein';
import { ChaseError } from './errors';

const LONGEST_QUOTE = 60;
const LONGEST_LIST = 30;

/** A value as an error message shows it. */
export function quote(value: unknown): string {
  if (value === null || value === undefined) return 'empty';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object') return 'a set of fields';
  const text = typeof value === 'string' ? JSON.stringify(value) : String(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

const lettersOf = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
const sorted = (letters: string): string => [...letters].sort().join('');

/** Names that the wrong one could be a slip for, or else a part of. A merely least different name would mislead. */
function likelyMeant(wrong: string, names: readonly string[]): string[] {
  const typed = lettersOf(wrong);
  const slipsFrom = (name: string): number =>
    sorted(typed) === sorted(lettersOf(name))
      ? Math.min(1, distance(typed, lettersOf(name)))
      : distance(typed, lettersOf(name));
  const fewest = Math.min(...names.map(slipsFrom), typed.length < 3 ? 0 : typed.length < 6 ? 1 : 2);
  const slips = names.filter(
    (name) => slipsFrom(name) === fewest && (typed.length > 5 || lettersOf(name)[0] === typed[0]),
  );
  if (slips.length > 0 || typed.length < 3) return slips;
  return names.filter((name) =>
    [name, ...name.split(/[-:.]|(?=\p{Lu})/u)].some((part) => lettersOf(part).startsWith(typed)),
  );
}

/** Points from a wrong name to the right ones: `the nearest is "van" (of van, truck)`. */
export function nearestName(wrong: unknown, names: readonly string[]): string {
  if (names.length === 0) return 'there are none to choose from';
  if (names.length === 1) return `the only one is "${names[0]}"`;
  const all = `${names.slice(0, LONGEST_LIST).join(', ')}${names.length > LONGEST_LIST ? ' and others' : ''}`;
  const likely = likelyMeant(String(wrong).slice(0, LONGEST_QUOTE), names);
  if (likely.length === 0 || likely.length > 4) return `give one of ${all}`;
  return `the nearest is ${likely.map(quote).join(' or ')} (of ${all})`;
}

/** Refuses a host's option whose name is a slip for one that it left out. Any other extra is the host's own business. */
export function refuseSlips(options: object, ...names: string[]): void {
  for (const given in options) {
    const meant = !names.includes(given) && likelyMeant(given, names).find((name) => !(name in options));
    if (meant)
      throw new ChaseError('invalid-input', `${quote(given)} is not a known option; the nearest is "${meant}".`);
  }
}
