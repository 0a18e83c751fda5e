import type { Secrecy } from '../model/edits';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';

/** An edited state that knows which of its track's marks were added in secret. */
export function withSecretMarks({ track }: Ruleset, before: ChaseState, after: ChaseState, edit: Secrecy): ChaseState {
  if (!track?.marks || (!edit.secret && !after.secretMarks)) return after;
  const { secretMarks: earlier = [], ...state } = after;
  const positionsIn = (one: ChaseState): number[] => track.marks?.(one).map(({ position }) => position) ?? [];
  const known = positionsIn(before);
  const secretMarks = positionsIn(after).filter(
    (position) => earlier.includes(position) || (edit.secret && !known.includes(position)),
  );
  return secretMarks.length > 0 ? { ...state, secretMarks: Object.freeze(secretMarks) } : state;
}
