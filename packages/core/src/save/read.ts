import { faultInFaces } from '../dice/source';
import { ChaseError, callRuleset, isChaseError, messageOf, type Problem } from '../errors';
import { quote } from '../hints';
import type { Entry, RoundRecord } from '../history/record';
import { fillAndCheckState } from '../input/consistency';
import { parseEdit } from '../input/edit-schema';
import { isSave } from '../input/identify';
import { findNonJson } from '../input/plain';
import { readProcedureInput } from '../input/procedure-input';
import { assertRuleset } from '../input/ruleset';
import { assertFits, badField, fits, refuseIfAny, SAVE } from '../input/validate';
import { LIMITS } from '../limits';
import { asJson, deepFreeze, isRecord } from '../model/json';
import { type RulesetStamp, readsFilesOf } from '../model/lineage';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { parseScript } from '../referee/script';
import { assertNotNewer, isOtherVersion, migrateEdit, migrateState } from '../switching/migrate';
import { applyDelta, type Delta } from './delta';
import { type ChaseParts, SAVE_FORMAT, type Save } from './format';
import { fromFormat1 } from './format-1';
import { ANY_STATE, SAVE_SCHEMA } from './schema';

function parseText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new ChaseError('invalid-save', `The save is not valid JSON, and may be cut off: ${messageOf(cause)}.`, {
      cause,
    });
  }
}

function misnumbering({ round, history }: Save): Problem[] {
  const { log = [], rounds = [] } = history ?? {};
  const skipped = round.eventsBefore - log.length;
  const starts = [skipped, ...rounds.map(({ eventsBefore }) => eventsBefore), round.eventsBefore];
  const inOrder = starts.every((start, index) => start >= (starts[index - 1] ?? 0));
  if (inOrder && log.every(({ n }, index) => n === skipped + index + 1)) return [];
  return [{ path: 'history.log', message: 'has events missing or out of order' }];
}

/** A copy of a save that has the right shape, and is for this ruleset. */
function checkedCopy(ruleset: Ruleset, input: unknown): Save {
  assertRuleset(ruleset);
  const data = typeof input === 'string' ? parseText(input) : input;
  if (isRecord(data) && typeof data.format === 'number' && data.format > SAVE_FORMAT) {
    const formats = `The save has format ${data.format}, but this chasekit reads up to format ${SAVE_FORMAT}.`;
    throw new ChaseError('newer-save', `${formats} Update chasekit to open it.`);
  }
  if (!isSave(data))
    throw new ChaseError('invalid-save', 'This is not a chasekit save, which is what chase.save() returns.');
  // A save wraps scenarios' and edits' data in levels of its own, and grows with the chase.
  refuseIfAny(SAVE, findNonJson(data, { nesting: 2 * LIMITS.nesting, values: Number.POSITIVE_INFINITY }));
  const save = asJson(data);
  assertFits(SAVE, SAVE_SCHEMA, save);
  if (!readsFilesOf(ruleset, save.ruleset.id)) {
    const mismatch = `The save is for the ruleset ${quote(save.ruleset.id)}, not for "${ruleset.id}".`;
    throw new ChaseError('wrong-ruleset', `${mismatch} Open it with its own ruleset, and then switch.`);
  }
  assertNotNewer(ruleset, save.ruleset);
  refuseIfAny(SAVE, misnumbering(save));
  return save;
}

function stateAt(path: string, state: unknown): ChaseState {
  assertFits(SAVE, ANY_STATE, state, path);
  return state;
}

/** Every round with its whole state, oldest first, as it was saved. */
function roundsOf({ format, round, history, manual, auto }: Save): RoundRecord[] {
  let later = stateAt('round.state', round.state);
  const past = [...(history?.rounds ?? []).entries()].reverse().map(([place, record]) => {
    later = stateAt(`history.rounds[${place}].state`, format === 1 ? record.state : applyDelta(record.state, later));
    return { ...record, state: later };
  });
  const rounds = [...past.reverse(), round];
  return format === 1 ? fromFormat1(rounds, [...manual, ...auto]) : rounds;
}

/** A step that today's rules no longer take is left to fail in its round, which then starts again without it. */
function upgradeEntry(ruleset: Ruleset, saved: ChaseState, stamp: RulesetStamp, entry: Entry): Entry {
  try {
    if (entry.type === 'edit')
      return { ...entry, edit: parseEdit(ruleset, migrateEdit(ruleset, saved, stamp, entry.edit)) };
    return entry.type === 'apply'
      ? { ...entry, input: readProcedureInput(ruleset, entry.procedure, entry.input) }
      : entry;
  } catch (error) {
    if (!isChaseError(error, 'invalid-edit') && !isChaseError(error, 'invalid-input')) throw error;
    return entry;
  }
}

function upgradeRound(ruleset: Ruleset, record: RoundRecord, stamp: RulesetStamp, path: string): RoundRecord {
  const { script, ...state } = migrateState(ruleset, record.state, stamp);
  refuseIfAny(
    SAVE,
    fillAndCheckState(ruleset, state).map((fault) => ({ ...fault, path: `${path}.state.${fault.path}` })),
  );
  const answers = record.answers.map((entry, index) => {
    const fault = entry.type === 'roll' && faultInFaces(entry.faces, entry);
    if (fault) throw badField(SAVE, `${path}.answers[${index}].faces`, `is wrong: ${fault}`);
    return upgradeEntry(ruleset, record.state, stamp, entry);
  });
  const cues = script && { script: deepFreeze(parseScript(ruleset, script, SAVE, `${path}.state.script`)) };
  return { ...record, state: { ...state, ...cues }, answers };
}

/** Checks a save of any format, and brings it up to date with the ruleset. */
export function readSave(ruleset: Ruleset, input: unknown): ChaseParts & Pick<Save, 'dice'> {
  const save = checkedCopy(ruleset, input);
  const { dice, manual, auto, switched, changes = [], history, lastRound: last } = save;
  const stamp = save.ruleset;
  const { state: atPrompt, ...prompt } = save.prompt;
  const saved = roundsOf(save);
  const besideOpen = (delta: Delta, path: string): ChaseState => stateAt(path, applyDelta(delta, save.round.state));
  const rulesets = switched?.rulesets.map((earlier, place) => ({
    ...earlier,
    state: besideOpen(earlier.state, `switched.rulesets[${place}].state`),
  }));
  return callRuleset(ruleset, () => {
    const round = upgradeRound(ruleset, saved.pop() ?? save.round, stamp, 'round');
    const past = saved.map((record, place) => upgradeRound(ruleset, record, stamp, `history.rounds[${place}]`));
    // A rule that was waiting for dice may have been half-way through a change, which must not keep a save shut.
    const whole = atPrompt && applyDelta(atPrompt, save.round.state);
    const state = fits(ANY_STATE, whole) && migrateState(ruleset, whole, stamp);
    return {
      dice,
      manual,
      auto,
      prompt: { ...prompt, ...(state && { state }), byOtherVersion: isOtherVersion(ruleset, stamp) },
      round,
      past,
      lastRound: last && {
        ...last,
        record: upgradeRound(
          ruleset,
          { ...last.record, state: besideOpen(last.record.state, 'lastRound.state') },
          stamp,
          'lastRound',
        ),
      },
      log: history?.log ?? [],
      changes,
      switched: switched && { ...switched, rulesets: rulesets ?? [] },
    };
  });
}
