import { faultInFaces } from '../dice/source';
import { ChaseError, callRuleset } from '../errors';
import { nearestName, quote } from '../hints';
import { choiceQuestion, type Entry, rollQuestion } from '../history/record';
import { faceOfCard } from '../input/faces';
import { NARRATION } from '../input/spec-schemas';
import { conform } from '../input/validate';
import { callFor, faultInCall, hasSecretTarget, wholeThrow } from '../model/calls';
import { isRecord } from '../model/json';
import type { Answer } from '../model/prompt';
import type { QuickRoll } from '../model/requests';
import { IMPROVISE, offeredIn, openAmong, optionId, optionWithId } from '../round/options';
import type { Decision, Pause } from '../round/questions';
import type { Wording } from '../text/wording';
import { blockedText } from './prompts';

/** Refuses an answer from anyone but the person who is asked. It tells nothing of the prompt, which may be secret. */
function assertIsAsked(pause: Pause, crew: unknown): void {
  const id = typeof crew === 'string' ? crew.normalize() : undefined;
  if (id === undefined || pause.asked?.person?.id !== id)
    throw new ChaseError(
      'not-your-prompt',
      `The chase is not waiting for ${id === undefined ? 'whoever has no seat' : quote(id)}.`,
    );
}

/** Refuses what is no answer, or comes from the wrong person, or is meant for another prompt than the one `openId` names. */
export function assertMayAnswer(
  pause: Pause,
  openId: string,
  answer: Answer,
  options: { readonly as?: unknown },
): void {
  // Ignoring a misnamed option would skip the check.
  if (!isRecord(options) || Object.keys(options).some((name) => name !== 'as'))
    throw new ChaseError('invalid-input', 'The options of an answer must be { as }, with a person’s id.');
  // A host that has failed to find out who is answering must not be taken for the referee.
  if ('as' in options) assertIsAsked(pause, options.as);
  if (!isRecord(answer))
    throw new ChaseError('invalid-answer', `The answer is ${quote(answer)}, but must be {}, { option } or { faces }.`);
  if (answer.prompt !== undefined && answer.prompt !== openId) {
    const stale = `The answer is for prompt ${quote(answer.prompt)}, but the open one is "${openId}".`;
    throw new ChaseError('stale-prompt', `${stale} It has been answered or undone.`);
  }
}

const wrongAnswer = (fault: string): ChaseError =>
  new ChaseError('invalid-answer', `The answer does not fit: ${fault}.`);

function chosenEntry(wording: Wording, decision: Decision, option: unknown, text: unknown): Entry {
  const offered = offeredIn(decision);
  const taken = optionWithId(offered, option);
  if (!taken) {
    const open = openAmong(offered).map(optionId);
    if (option === undefined) throw wrongAnswer(`this prompt needs { option }, one of ${open.join(', ')}`);
    throw wrongAnswer(`${quote(option)} is not an option; ${nearestName(option, open)}`);
  }
  const reason = callRuleset(wording.ruleset, () => blockedText(wording.about(decision.choice.vehicle), taken));
  if (reason !== undefined) throw new ChaseError('blocked-option', `${quote(option)} is blocked: ${reason}`);
  const entry = { ...choiceQuestion(decision), option: optionId(taken) };
  if (text === undefined || text === '') return entry;
  if (taken !== IMPROVISE) throw wrongAnswer('only improvise takes a text');
  return { ...entry, text: String(conform({ code: 'invalid-answer', subject: 'answer' }, NARRATION, text, 'text')) };
}

const CALLS = ['total', 'successes', 'ones'] as const;
const ANSWER_FIELDS = { round: [], choice: ['option', 'text'], roll: ['faces', 'card', 'roll', ...CALLS] };

function calledEntry(roll: QuickRoll, kind: string, called: unknown, isPlayers: boolean): Entry {
  const call = callFor(roll);
  if (kind === 'total' && call !== 'total' && wholeThrow(roll).count === 1) return facesEntry(roll, [called]);
  // A player would have counted against a target that the referee has changed in secret.
  if (kind !== call || (isPlayers && hasSecretTarget(roll)))
    throw wrongAnswer(`this roll takes { faces }${call && kind !== call ? ` or { ${call} }` : ''}, not { ${kind} }`);
  const fault = faultInCall(called, roll);
  if (fault) throw wrongAnswer(fault);
  const number = Number(called);
  const isFace = call === 'total' && roll.count === 1 && number < (roll.explodesFrom ?? Number.POSITIVE_INFINITY);
  return { ...rollQuestion(roll), ...(isFace ? { faces: [number] } : { faces: [], called: number }) };
}

function facesEntry(roll: QuickRoll, faces: unknown): Entry {
  const fault = faultInFaces(faces, wholeThrow(roll));
  if (fault || !Array.isArray(faces)) throw wrongAnswer(fault ?? '');
  const rest = faces.slice(roll.count);
  return { ...rollQuestion(roll), faces: faces.slice(0, roll.count), ...(rest.length > 0 && { rest }) };
}

function rolledEntry(roll: QuickRoll, given: Record<string, unknown>, answering: Answering): Entry {
  const [field = 'faces', another] = ANSWER_FIELDS.roll.filter((name) => given[name] !== undefined);
  const value = given[field];
  if (another) throw wrongAnswer(`give { ${field} } or { ${another} }, but not both`);
  if (field === 'faces')
    return isRecord(value) && CALLS.some((call) => call in value)
      ? rolledEntry(roll, value, answering)
      : facesEntry(roll, value);
  if (field === 'roll') {
    if (value !== true) throw wrongAnswer(`roll is ${quote(value)}, but can only be true`);
    return { ...rollQuestion(roll), faces: answering.drawOwn(roll), drawn: true };
  }
  if (field !== 'card') return calledEntry(roll, field, value, answering.isPlayer);
  if (!roll.cards) throw wrongAnswer('this prompt is for dice, and takes { faces }');
  return facesEntry(roll, [faceOfCard(String(value), roll.cards)]);
}

/** Who gives an answer, and the chase's own dice, to which they may leave a roll. */
interface Answering {
  readonly isPlayer: boolean;
  drawOwn(roll: QuickRoll): readonly number[];
}

/** Checks a host's answer against the open question, and returns it as an entry of the record. */
export function entryFor(wording: Wording, pause: Pause, answer: Answer, answering: Answering): Entry {
  const wanted: string[] = ANSWER_FIELDS[pause.type];
  const given: Record<string, unknown> = answer;
  const stray = Object.keys(given).find(
    (field) => field !== 'prompt' && !wanted.includes(field) && given[field] !== undefined,
  );
  if (stray)
    throw wrongAnswer(`a ${pause.type} prompt takes ${wanted[0] ? `{ ${wanted[0]} }` : '{}'}, not ${quote(stray)}`);
  if (pause.type === 'round') return { type: 'round' };
  if (pause.type === 'choice') return chosenEntry(wording, pause, given.option, given.text);
  return rolledEntry(pause.roll, given, answering);
}
