import { callRuleset } from '../errors';
import { choiceQuestion, requestOf } from '../history/record';
import { callFor, wholeThrow } from '../model/calls';
import type { Message, Term } from '../model/events';
import { asJson, deepFreeze } from '../model/json';
import type { ChoicePrompt, Prompt, PromptOption, RollPrompt } from '../model/prompt';
import type { Option, QuickRoll } from '../model/requests';
import { STOCK_ACTIONS } from '../model/words';
import { standsForAction } from '../round/actions';
import { copyTerms, namesIn } from '../round/events';
import { offeredIn, optionId, optionMessage } from '../round/options';
import { type Decision, type Pause, rollerOf } from '../round/questions';
import { ENGLISH } from '../text/english';
import type { Wording } from '../text/wording';

export function blockedText(wording: Wording, { blocked, target }: Option): string | undefined {
  if (blocked === undefined) return undefined;
  const { key, values } = typeof blocked === 'string' ? { key: blocked, values: {} } : blocked;
  return wording.say(`blocked.${key}`, { ...(target && { target: target.name }), ...values });
}

const ENGINES_OWN = new Set(Object.values(ENGLISH));

function helpFor(wording: Wording, option: Option): string | undefined {
  const key = `help.${option.id}`;
  const written = standsForAction(option) ? option.action.help : undefined;
  // The engine's own line is for its own option, and not for another with the same id.
  const isNamesake = STOCK_ACTIONS.some((id) => id === option.id) && !('staged' in option);
  const isAnothers = written !== undefined || option.name !== undefined || isNamesake;
  const message = wording.find(key);
  return message === undefined || (isAnothers && ENGINES_OWN.has(message)) ? written : wording.say(key);
}

/** What an option says of its chance. */
export type Odds = Pick<PromptOption, 'chance' | 'likelihood'>;

export function exactOdds(option: Option): Odds {
  const chance = option.chance?.();
  return chance === undefined ? {} : { chance: chance + 0 };
}

function describeOption(wording: Wording, option: Option, oddsOf: (option: Option) => Odds): PromptOption {
  const { id: action, target, person } = option;
  const parts = { action, ...(target && { target: target.id }), ...(person && { person: person.id }) };
  const help = helpFor(wording, option);
  const shown = { id: optionId(option), ...parts, text: wording.show(optionMessage(option)), ...(help && { help }) };
  const blocked = blockedText(wording, option);
  return blocked === undefined ? { ...shown, ...oddsOf(option) } : { ...shown, blocked };
}

/** Texts and chances call the ruleset's code, so they wait until somebody reads them. */
export function choicePrompt(usual: Wording, id: string, decision: Decision, oddsOf = exactOdds): ChoicePrompt {
  const { choice, person } = decision;
  const wording = usual.about(choice.vehicle);
  const thrown = choice.thrown && callRuleset(wording.ruleset, choice.thrown);
  let options: PromptOption[] | undefined;
  return {
    id,
    ...choiceQuestion(decision),
    ...(thrown && { thrown: deepFreeze(asJson(thrown)) }),
    get text() {
      return callRuleset(wording.ruleset, () => {
        const names = namesIn(choice.vehicle, person);
        const question = { key: `choice.${choice.key}`, values: { ...names, ...choice.values?.() } };
        return wording.say('choice', { who: wording.who(names), choice: question });
      });
    },
    get options() {
      options ??= callRuleset(wording.ruleset, () =>
        deepFreeze(offeredIn(decision).map((option) => describeOption(wording, option, oddsOf))),
      );
      return options;
    },
  };
}

/** All or part of a check's arithmetic. A part has no total. */
type Sum = { readonly terms: readonly Term[]; readonly total?: number };

function askForDice(wording: Wording, roll: QuickRoll, sum: Sum | undefined): string {
  const { key, count, sides, cards, vehicle, isOnTable } = roll;
  const who = wording.who(namesIn(vehicle, rollerOf(roll)));
  const values = { who, dice: `${count}d${sides}`, roll: { key: `roll.${key}` } };
  if (cards) return wording.say(who ? 'ask-someone-card' : 'ask-card', values);
  if (isOnTable) return wording.say('choice', { who, choice: values.roll });
  if (sum && (sum.terms.length > 0 || sum.total !== undefined))
    return wording.say('ask-check', { ...values, sum: wording.sum(sum.terms, sum.total) });
  return wording.say(who ? 'ask-someone' : 'ask', values);
}

/** A check's sum gives its target number. Any other roll needs a note of it. */
const targetNote = ({ target, tally }: QuickRoll): Message | undefined =>
  target === undefined || tally
    ? undefined
    : { key: 'ask-target', values: { total: { key: 'total', values: { total: target } } } };

export function rollPrompt(usual: Wording, id: string, part: QuickRoll, sum: Sum | undefined = part.tally): RollPrompt {
  const roll = wholeThrow(part);
  const { cards, vehicle, target, thrown } = roll;
  const wording = vehicle ? usual.about(vehicle) : usual;
  const call = callFor(roll);
  return {
    id,
    type: 'roll',
    ...asJson(requestOf(roll)),
    accepts: Object.freeze(call ? [call] : []),
    ...(target !== undefined && { target }),
    ...(thrown && { thrown: deepFreeze(asJson(thrown)) }),
    ...(cards && { cards: Object.freeze([...cards]) }),
    ...(sum && { terms: deepFreeze(copyTerms(sum.terms)) }),
    ...(sum?.total !== undefined && { total: sum.total + 0 }),
    get text() {
      return callRuleset(wording.ruleset, () =>
        [targetNote(roll), roll.note].reduce(
          (ask: string, note) => (note ? wording.say('ask-with-note', { ask, note }) : ask),
          askForDice(wording, roll, sum),
        ),
      );
    },
  };
}

export function promptFor(wording: Wording, id: string, pause: Pause, round: number): Prompt {
  if (pause.type === 'round') return Object.freeze({ id, type: 'round', round, text: wording.say('round', { round }) });
  const prompt = pause.type === 'choice' ? choicePrompt(wording, id, pause) : rollPrompt(wording, id, pause.roll);
  const { procedure } = pause;
  return Object.freeze(Object.assign(prompt, procedure && { procedure }, !pause.asked && { forReferee: true }));
}
