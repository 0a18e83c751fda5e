import { ChaseError, callRuleset, messageOf } from '../errors';
import { quote } from '../hints';
import type { History, Switch, UndoneStep } from '../history/history';
import type { Present } from '../history/present';
import type { RoundRecord } from '../history/record';
import { isSave } from '../input/identify';
import { findNonJson } from '../input/plain';
import { assertRuleset } from '../input/ruleset';
import { assertFits, badField, refuseIfAny, SAVE } from '../input/validate';
import { LIMITS } from '../limits';
import type { Cast } from '../model/cast';
import { asJson, isRecord } from '../model/json';
import { changedSince, type RulesetStamp, readsFilesOf } from '../model/lineage';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { assertNotNewer } from '../switching/migrate';
import { historyOfEarlier } from './earlier';
import type { EarlierSave } from './earlier-format';
import {
  type ChaseParts,
  SAVE_FORMAT,
  type Save,
  type StoredCast,
  type StoredPresent,
  type StoredSwitch,
  type StoredUndo,
} from './format';
import { EARLIER_SAVE_SCHEMA, SAVE_SCHEMA } from './schema';
import { assertFaces, openRoundOf, pastOf, roundBeside, stateBeside } from './stored-states';

function parseText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new ChaseError('invalid-save', `The save is not valid JSON, and may be cut off: ${messageOf(cause)}.`, {
      cause,
    });
  }
}

/** A plain copy of what is meant as a save, in a format that this version reads. */
function copyOf(input: unknown): unknown {
  const data = typeof input === 'string' ? parseText(input) : input;
  if (isRecord(data) && typeof data.format === 'number' && data.format > SAVE_FORMAT) {
    const formats = `The save has format ${data.format}, but this chasekit reads up to format ${SAVE_FORMAT}.`;
    throw new ChaseError('newer-save', `${formats} Update chasekit to open it.`);
  }
  if (!isSave(data))
    throw new ChaseError('invalid-save', 'This is not a chasekit save, which is what chase.save() returns.');
  // A save wraps scenarios' and edits' data in levels of its own, and grows with the chase.
  refuseIfAny(SAVE, findNonJson(data, { nesting: 2 * LIMITS.nesting, values: Number.POSITIVE_INFINITY }));
  return asJson(data);
}

function assertIsFor(ruleset: Ruleset, stamp: RulesetStamp): void {
  if (!readsFilesOf(ruleset, stamp.id)) {
    const mismatch = `The save is for the ruleset ${quote(stamp.id)}, not for "${ruleset.id}".`;
    throw new ChaseError('wrong-ruleset', `${mismatch} Open it with its own ruleset, and then switch.`);
  }
  assertNotNewer(ruleset, stamp);
}

function assertInOrder({ round, history }: Save | EarlierSave, lastEvent: number): void {
  const { log = [], rounds = [] } = history ?? {};
  const skipped = lastEvent - log.length;
  const starts = [...rounds.map(({ eventsBefore }) => eventsBefore), round.eventsBefore, lastEvent];
  const areRoundsInOrder = starts.every((start, index) => start >= (starts[index - 1] ?? 0));
  if (!areRoundsInOrder || log.some(({ n }, index) => n !== skipped + index + 1))
    throw badField(SAVE, 'history.log', 'has events missing or out of order');
}

const castBeside = (path: string, { first, left }: StoredCast, state: ChaseState): Cast => ({
  first: stateBeside(`${path}.cast.first`, first, state).vehicles,
  left: stateBeside(`${path}.cast.left`, left, state).vehicles,
});

function presentBeside(path: string, stored: StoredPresent, rules: RulesetStamp, open: RoundRecord): Present {
  const state = stateBeside(`${path}.state`, stored.state, open.state);
  const { question, lastEvent } = stored;
  return { rules, question, lastEvent, state, cast: castBeside(path, stored.cast, state) };
}

const switchBeside = (path: string, stored: StoredSwitch, open: RoundRecord): Switch => ({
  ...presentBeside(path, stored, stored.ruleset, open),
  rounding: stored.rounding,
});

function undoBeside(path: string, { next: storedNext, crossed, ...step }: StoredUndo, open: RoundRecord): UndoneStep {
  assertFaces(path, step.answers);
  const next = storedNext && roundBeside(`${path}.next`, storedNext, open);
  if (!next || !crossed) return { ...step, next };
  const made = switchBeside(`${path}.crossed.switch`, crossed.switch, open);
  return { ...step, next, crossed: { switch: made, cast: castBeside(`${path}.crossed`, crossed.cast, next.state) } };
}

function historyOf(save: Save, round: RoundRecord): History {
  const { history, lastRound, switches = [] } = save;
  return {
    round,
    present: presentBeside('prompt', save.prompt, save.ruleset, round),
    past: pastOf(history?.rounds ?? [], round),
    lastRound: lastRound && roundBeside('lastRound.record', lastRound.record, round),
    log: history?.log ?? [],
    switches: switches.map((made, place) => switchBeside(`switches[${place}]`, made, round)),
  };
}

/** Checks the shape of a save of any format. Its stats are checked as each of its rounds is opened. */
export function readSave(ruleset: Ruleset, input: unknown): ChaseParts {
  assertRuleset(ruleset);
  const save = copyOf(input);
  if (isRecord(save) && save.format !== SAVE_FORMAT) return readEarlier(ruleset, save);
  assertFits(SAVE, SAVE_SCHEMA, save);
  assertIsFor(ruleset, save.ruleset);
  assertInOrder(save, save.prompt.lastEvent);
  const round = openRoundOf(save);
  // What was undone under one version of the rules is not done again under another.
  const undone = changedSince(ruleset, save.ruleset).length > 0 ? [] : (save.history?.undone ?? []);
  const { dice, manual, auto, told } = save;
  const { series, serial, open, issued, interrupted } = save.prompt;
  return {
    dice,
    manual,
    auto,
    prompt: { series, serial, open, issued, interrupted },
    told,
    history: historyOf(save, round),
    undone: undone.map((step, place) => undoBeside(`history.undone[${place}]`, step, round)),
  };
}

function readEarlier(ruleset: Ruleset, save: unknown): ChaseParts {
  assertFits(SAVE, EARLIER_SAVE_SCHEMA, save);
  assertIsFor(ruleset, save.ruleset);
  assertInOrder(save, save.round.eventsBefore);
  const { dice, manual, auto } = save;
  const { series, serial } = save.prompt;
  const history = callRuleset(ruleset, () => historyOfEarlier(ruleset, save));
  const prompt = { series, serial, open: `${serial}`, issued: {} };
  return { dice, manual, auto, prompt, told: undefined, history, undone: [] };
}
