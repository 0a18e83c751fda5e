import { drawSeed } from '../dice/seeded';
import type { ChaseEvent } from '../model/events';
import type { Pause } from '../round/questions';
import { describeQuestion, questionOf } from './record';

/**
 * What a chase's prompt ids are made from. Each side's prompts are counted on their own, as are the rounds' and the
 * referee's, so that an id tells nobody how often anyone else has been asked.
 */
export interface PromptIds {
  /** It is the chase's own, whatever the seed, so that one chase's button never answers another. */
  readonly series: string;
  /** Goes up at every step. */
  readonly serial: number;
  /** The open prompt's id, after the series. */
  readonly open: string;
  /** How many ids have been given out, by their first letter. */
  readonly issued: Readonly<Record<string, number>>;
  /** The prompt that a secret step has interrupted. It gets its id back, as the players never saw it close. */
  readonly interrupted?: { readonly id: string; readonly question: string } | undefined;
}

const LETTERS = { quarry: 'q', pursuer: 'p', round: 'r', referee: 'x' };

export const newPromptIds = (): PromptIds => ({
  series: `${drawSeed().toString(36)}-`,
  serial: 1,
  open: '1',
  issued: {},
});

export const openIdOf = ({ series, open }: PromptIds): string => `${series}${open}`;

/** The ids with a new one for the prompt at `pause`. */
export function withNewId({ series, serial, issued }: PromptIds, pause: Pause | undefined): PromptIds {
  const letter = LETTERS[pause?.type === 'round' ? 'round' : (pause?.asked?.side ?? 'referee')];
  const counts = { ...issued };
  counts[letter] = (issued[letter] ?? 0) + 1;
  return { series, serial: serial + 1, open: `${letter}${counts[letter]}`, issued: counts };
}

const questionAt = (pause: Pause): string => describeQuestion(questionOf(pause));

/** The ids after a step, or its undoing, has led from one pause to another by way of some events. */
export function idsAfter(
  ids: PromptIds,
  before: Pause | undefined,
  after: Pause | undefined,
  events: readonly ChaseEvent[],
): PromptIds {
  const isSecret = events.length > 0 ? events.every(({ secret }) => secret) : before?.secret || after?.secret;
  if (!isSecret || !before || !after) return withNewId(ids, after);
  const interrupted = before.secret ? ids.interrupted : { id: ids.open, question: questionAt(before) };
  if (after.secret) return { ...withNewId(ids, after), interrupted };
  if (interrupted?.question !== questionAt(after)) return withNewId(ids, after);
  return { series: ids.series, serial: ids.serial + 1, open: interrupted.id, issued: ids.issued };
}
