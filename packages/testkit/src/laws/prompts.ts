import { type Chase, type ChoicePrompt, ENGLISH, isChaseError, type Ruleset } from '@chasekit/core';
import { appearance, insist, insistSame } from '../assert';
import { type Playthrough, play } from '../playthrough';
import type { PlayLaw } from './law';

function isRefused(chase: Chase, option: string): boolean {
  try {
    chase.answer({ option });
    return false;
  } catch (error) {
    if (isChaseError(error, 'blocked-option')) return true;
    throw error;
  }
}

function tryEveryOption(chase: Chase, { options, key }: ChoicePrompt): void {
  const before = appearance(chase);
  insist(new Set(options.map(({ id }) => id)).size === options.length, `The choice "${key}" lists an option twice.`);
  for (const { id, blocked, chance = 0 } of options) {
    insist(chance >= 0 && chance <= 1, `The option "${id}" has a chance of ${chance}, which is not from 0 to 1.`);
    const refused = isRefused(chase, id);
    insist(
      refused === (blocked !== undefined),
      `The option "${id}" is ${refused ? 'open but refused' : 'blocked but accepted'}.`,
    );
    if (!refused) chase.undo();
  }
  insistSame(before, appearance(chase), 'Trying the options changed the chase');
}

export const optionsAreHonest: PlayLaw = (ruleset, playthrough) => {
  let choices = 0;
  play(ruleset, playthrough, {
    at(chase) {
      // Each option costs a run of the round, so two prompts in three are left to other playthroughs.
      if (chase.prompt?.type === 'choice' && (choices++ + playthrough.seed) % 3 === 0)
        tryEveryOption(chase, chase.prompt);
    },
  });
};

/** An unfilled placeholder, a value that has gone wrong, or a question mark that stands in for a figure. */
const HOLE = /\{\w+\}|\bundefined\b|\bNaN\b|\[object |(^|[\s(−+])\?/;

function insistReadable(text: string, what: string): void {
  insist(text.trim() !== '' && !HOLE.test(text), `The text of ${what} is "${text}".`);
}

export const sidesReadWell: PlayLaw = (ruleset, playthrough) => {
  const since = { quarry: 0, pursuer: 0 };
  play(ruleset, playthrough, {
    at(chase) {
      for (const side of ['quarry', 'pursuer'] as const) {
        const { view, log, prompt, latest } = chase.viewFor(side, { since: since[side] });
        since[side] = latest;
        const options = prompt?.type === 'choice' ? prompt.options : [];
        const texts = [
          ...[...log, ...options, ...(prompt ? [prompt] : [])].map(({ text }) => text),
          ...view.vehicles.flatMap(({ facts }) => facts),
        ];
        for (const text of texts) insistReadable(text, `a line for the ${side}’s side`);
      }
    },
  });
};

/** These are looked for, and have a stand-in that serves. */
const OPTIONAL_KEYS = /^(stat|field|finding|procedure|help|foot|mount|legs)\./;

/** Plays a chase and reads all its text. Returns the key of every message that this asked for. */
export function readEverything(ruleset: Ruleset, playthrough: Playthrough): Set<string> {
  const asked = new Set<string>();
  const messages = new Proxy({}, { getOwnPropertyDescriptor: (_, key) => void asked.add(String(key)) });
  const chase = play(ruleset, playthrough, {
    messages,
    at({ prompt, view }) {
      for (const { id, badges, gap } of view.vehicles)
        for (const text of [...badges, gap?.text ?? id]) insistReadable(text, `the view of "${id}"`);
      if (prompt) insistReadable(prompt.text, `a ${prompt.type} prompt`);
      for (const { id, text, blocked = text } of prompt?.type === 'choice' ? prompt.options : []) {
        insistReadable(text, `the option "${id}"`);
        insistReadable(blocked, `the reason why "${id}" is blocked`);
      }
    },
  });
  for (const event of chase.log) insistReadable(chase.text(event), `the ${event.type} event "${event.key}"`);
  // The sides have wordings of their own.
  chase.viewFor('quarry');
  chase.viewFor('pursuer');
  return asked;
}

/** Keys may stand in for text only in a ruleset that has no messages at all. */
export function insistWorded({ messages }: Ruleset, asked: Iterable<string>): void {
  const missing = messages
    ? [...new Set(asked)].filter((key) => !(key in messages || key in ENGLISH || OPTIONAL_KEYS.test(key)))
    : [];
  insist(
    missing.length === 0,
    `There is no message for "${missing.sort().join('", "')}". A ruleset with any messages needs them all.`,
  );
}
