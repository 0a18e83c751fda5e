import { isChaseError, messageOf } from '../errors';
import type { Edit } from '../model/edits';
import type { Note } from '../model/requests';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { applyEdit } from './edit';
import type { Edited } from './revise';
import { leastFollowed } from './roster-edits';

// A cue, and an edit that waits for a round's end, are made later than they were written. Things may have moved on.

/** An edit, and what it made of the state. */
export interface MadeEdit extends Edited {
  readonly edit: Edit;
}

/** The quarry that was meant, or one that is running if that one has left the chase or become an escort. */
function quarryToFollow({ vehicles, departed = [] }: ChaseState, meant: string): string {
  const ward = vehicles.find(({ id }) => id === meant)?.escorts;
  if (ward !== undefined) return ward;
  const isOut = vehicles.some(({ id, side, status }) => id === meant && side === 'quarry' && status !== 'running');
  return isOut || departed.some(({ id }) => id === meant) ? leastFollowed(vehicles) : meant;
}

export function withQuarryToFollow(state: ChaseState, edit: Edit): Edit {
  if (edit.type === 'vehicle' && edit.follows !== undefined)
    return { ...edit, follows: quarryToFollow(state, edit.follows) };
  if (edit.type === 'add-vehicle' && edit.vehicle.follows !== undefined)
    return { ...edit, vehicle: { ...edit.vehicle, follows: quarryToFollow(state, edit.vehicle.follows) } };
  return edit;
}

export function applyLater(ruleset: Ruleset, before: ChaseState, edit: Edit): MadeEdit {
  const { state, note, secret } = applyEdit(ruleset, before, withQuarryToFollow(before, edit));
  return { edit, state, note, secret };
}

/** Whether an error says that a step does not fit the chase, and not that something is broken. */
export const isRefusal = (error: unknown): boolean =>
  isChaseError(error) && ['invalid-edit', 'invalid-input', 'invalid-scenario', 'limit-exceeded'].includes(error.code);

/** What the log says of a step that no longer fits. */
export function skippedNote(refusal: unknown): Note {
  const [problem] = isChaseError(refusal) ? refusal.problems : [];
  const reason = problem
    ? `${problem.path.split('.').at(-1)} ${problem.message.split(';')[0]}`
    : messageOf(refusal).replace(/\.$/, '');
  return { key: 'referee.skipped', values: { reason } };
}

/** Makes edits one after another. One that no longer fits changes nothing, and its note says why. */
export function applyWaiting(ruleset: Ruleset, before: ChaseState, edits: readonly Edit[]): MadeEdit[] {
  let state = before;
  return edits.map((edit) => {
    try {
      const made = applyLater(ruleset, state, edit);
      state = made.state;
      return made;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { edit, state, note: skippedNote(error), secret: edit.secret };
    }
  });
}

export const stateAfter = (before: ChaseState, made: readonly MadeEdit[]): ChaseState => made.at(-1)?.state ?? before;
