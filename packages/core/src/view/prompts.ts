import { faultInFaces } from '../dice/source';
import { ChaseError, callRuleset } from '../errors';
import { nearestName, quote } from '../hints';
import { type Entry, questionOf, requestOf, rollQuestion } from '../history/record';
import { parseFaces } from '../input/faces';
import { NARRATION } from '../input/spec-schemas';
import { conform } from '../input/validate';
import { asJson, deepFreeze } from '../model/json';
import type { Answer, ChoicePrompt, Prompt, PromptOption, RollPrompt } from '../model/prompt';
import type { Option, Roll } from '../model/requests';
import { standsForAction } from '../round/actions';
import { copyTerms, namesIn } from '../round/events';
import { IMPROVISE, offeredIn, openAmong, optionId, optionMessage, optionWithId } from '../round/options';
import { type Decision, type Pause, rollerOf } from '../round/questions';
import type { Wording } from '../text/wording';

function blockedText(wording: Wording, { blocked, target }: Option): string | undefined {
  if (blocked === undefined) return undefined;
  const { key, values } = typeof blocked === 'string' ? { key: blocked, values: {} } : blocked;
  return wording.say(`blocked.${key}`, { ...(target && { target: target.name }), ...values });
}

function helpFor(wording: Wording, option: Option): string | undefined {
  const key = `help.${option.id}`;
  if (wording.find(key) !== undefined) return wording.say(key);
  return standsForAction(option) ? option.action.help : undefined;
}

/** What a sum of many small chances may be out by. */
const ROUNDING = 1e-9;

function describeOption(wording: Wording, option: Option): PromptOption {
  const { id: action, target, person } = option;
  const parts = { action, ...(target && { target: target.id }), ...(person && { person: person.id }) };
  const help = helpFor(wording, option);
  const shown = { id: optionId(option), ...parts, text: wording.show(optionMessage(option)), ...(help && { help }) };
  const blocked = blockedText(wording, option);
  if (blocked !== undefined) return { ...shown, blocked };
  const chance = option.chance?.();
  if (chance === undefined) return shown;
  if (!(chance > -ROUNDING && chance < 1 + ROUNDING))
    throw new Error(`the chance of "${shown.id}" is ${chance}, but must be from 0 to 1`);
  return { ...shown, chance: chance + 0 };
}

/** Texts and chances call the ruleset's code, so they wait until somebody reads them. */
function choicePrompt(wording: Wording, id: string, decision: Decision): ChoicePrompt {
  const { choice, person } = decision;
  let options: PromptOption[] | undefined;
  return {
    id,
    ...questionOf({ type: 'choice', ...decision }),
    get text() {
      return callRuleset(wording.ruleset, () => {
        const names = namesIn(choice.vehicle, person);
        const question = { key: `choice.${choice.key}`, values: { ...names, ...choice.values?.() } };
        return wording.say('choice', { who: wording.who(names), choice: question });
      });
    },
    get options() {
      options ??= callRuleset(wording.ruleset, () =>
        deepFreeze(offeredIn(decision).map((option) => describeOption(wording, option))),
      );
      return options;
    },
  };
}

function rollPrompt(wording: Wording, id: string, roll: Roll): RollPrompt {
  const { key, count, sides, tally, cards } = roll;
  return {
    id,
    type: 'roll',
    ...asJson(requestOf(roll)),
    ...(cards && { cards: Object.freeze([...cards]) }),
    ...(tally && { terms: deepFreeze(copyTerms(tally.terms)), total: tally.total + 0 }),
    get text() {
      return callRuleset(wording.ruleset, () => {
        const who = wording.who(namesIn(roll.vehicle, rollerOf(roll)));
        const values = { who, dice: `${count}d${sides}`, roll: { key: `roll.${key}` } };
        if (cards) return wording.say(who ? 'ask-someone-card' : 'ask-card', values);
        if (tally) return wording.say('ask-check', { ...values, sum: wording.sum(tally.terms, tally.total) });
        return wording.say(who ? 'ask-someone' : 'ask', values);
      });
    },
  };
}

export function promptFor(wording: Wording, id: string, pause: Pause, round: number): Prompt {
  if (pause.type === 'round') return Object.freeze({ id, type: 'round', round, text: wording.say('round', { round }) });
  const prompt = pause.type === 'choice' ? choicePrompt(wording, id, pause) : rollPrompt(wording, id, pause.roll);
  return Object.freeze(Object.assign(prompt, pause.procedure && { procedure: pause.procedure }));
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
  const reason = callRuleset(wording.ruleset, () => blockedText(wording, taken));
  if (reason !== undefined) throw new ChaseError('blocked-option', `${quote(option)} is blocked: ${reason}`);
  const entry = { ...questionOf({ type: 'choice', ...decision }), option: optionId(taken) };
  if (text === undefined || text === '') return entry;
  if (taken !== IMPROVISE) throw wrongAnswer('only improvise takes a text');
  return { ...entry, text: String(conform({ code: 'invalid-answer', subject: 'answer' }, NARRATION, text, 'text')) };
}

const ANSWER_FIELDS = { round: [], choice: ['option', 'text'], roll: ['faces', 'card'] };

/** Checks a host's answer against the open question, and returns it as an entry of the record. */
export function entryFor(wording: Wording, pause: Pause, answer: Answer): Entry {
  const wanted: string[] = ANSWER_FIELDS[pause.type];
  const given: Record<string, unknown> = answer;
  const stray = Object.keys(given).find(
    (field) => field !== 'prompt' && !wanted.includes(field) && given[field] !== undefined,
  );
  if (stray)
    throw wrongAnswer(`a ${pause.type} prompt takes ${wanted[0] ? `{ ${wanted[0]} }` : '{}'}, not ${quote(stray)}`);
  if (pause.type === 'round') return { type: 'round' };
  if (pause.type === 'choice') return chosenEntry(wording, pause, given.option, given.text);
  if (given.card !== undefined && !pause.roll.cards) throw wrongAnswer('this prompt is for dice, and takes { faces }');
  const faces = given.card === undefined ? answer.faces : parseFaces(String(given.card), pause.roll);
  const fault = faultInFaces(faces, pause.roll);
  if (fault) throw wrongAnswer(fault);
  return { ...rollQuestion(pause.roll), faces: [...(faces ?? [])] };
}
