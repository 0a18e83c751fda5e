import { faultInFaces } from '../dice/source';
import type { Entry, RoundRecord } from '../history/record';
import { assertFits, badField, SAVE } from '../input/validate';
import type { ChaseState } from '../model/state';
import { applyDelta, type Delta } from './delta';
import type { Save, StoredRound } from './format';
import { ANY_STATE } from './schema';

function faultInRoll({
  faces,
  rest = [],
  called,
  skipped,
  count,
  sides,
}: Extract<Entry, { type: 'roll' }>): string | undefined {
  if (called !== undefined || skipped)
    return faces.length > 0 ? 'a roll that was not given face by face has no faces' : undefined;
  return faultInFaces(faces, { count, sides }) ?? faultInFaces(rest, { count: rest.length, sides });
}

// What every format stores alike. `path` is what errors call the place in the save.

export function stateAt(path: string, state: unknown): ChaseState {
  assertFits(SAVE, ANY_STATE, state, path);
  return state;
}

export const stateBeside = (path: string, delta: Delta, base: ChaseState): ChaseState =>
  stateAt(path, applyDelta(delta, base));

export function assertFaces(path: string, answers: readonly Entry[]): void {
  for (const [index, entry] of answers.entries()) {
    const fault = entry.type === 'roll' && faultInRoll(entry);
    if (fault) throw badField(SAVE, `${path}.answers[${index}].faces`, `is wrong: ${fault}`);
  }
}

export function openRoundOf({ ruleset, round }: Pick<Save, 'ruleset' | 'round'>): RoundRecord {
  assertFaces('round', round.answers);
  return { ...round, rules: ruleset, state: stateAt('round.state', round.state) };
}

export function roundBeside(path: string, { ruleset, state, ...record }: StoredRound, later: RoundRecord): RoundRecord {
  assertFaces(path, record.answers);
  return { ...record, rules: ruleset ?? later.rules, state: stateBeside(`${path}.state`, state, later.state) };
}

/** The rounds before the open one, oldest first. */
export function pastOf(stored: readonly StoredRound[], open: RoundRecord): RoundRecord[] {
  const latestFirst: RoundRecord[] = [];
  for (const [place, round] of [...stored.entries()].reverse())
    latestFirst.push(roundBeside(`history.rounds[${place}]`, round, latestFirst.at(-1) ?? open));
  return latestFirst.reverse();
}
