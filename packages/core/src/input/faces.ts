import { faultInFaces } from '../dice/source';
import { ChaseError } from '../errors';
import { nearestName, quote } from '../hints';
import type { Call } from '../model/prompt';
import type { CallKind, Roll } from '../model/requests';
import { squash } from './tidy';

type Asked = Pick<Roll, 'count' | 'sides' | 'cards'> & { readonly accepts?: readonly CallKind[] };

/** What real dice show for their top face. */
const ZERO_FACES: Readonly<Record<number, string>> = { 10: '0', 100: '00' };

/** A draw is a roll of one die with a face for each card. This is the face of a card that is given by its name. */
export function faceOfCard(name: string, cards: readonly string[]): number {
  const place = cards.includes(name) ? cards.indexOf(name) : cards.findIndex((card) => squash(card) === squash(name));
  if (place >= 0) return place + 1;
  const hint = nearestName(name, [...new Set(cards)]);
  throw new ChaseError('invalid-answer', `${quote(name)} is not in the deck; ${hint}.`);
}

/** Reads what follows `=`. */
function parseCall(typed: string, { count, sides, accepts: [call] = [] }: Asked): Call {
  if (!call) throw new ChaseError('invalid-answer', `${count}d${sides} needs its faces here, and not one number.`);
  if (!/^\d+$/.test(typed))
    throw new ChaseError('invalid-answer', `After =, give the ${call} as one whole number, not ${quote(typed)}.`);
  const number = typed === '00' && sides === 100 ? 100 : Number(typed);
  return { total: { total: number }, successes: { successes: number }, ones: { ones: number } }[call];
}

/**
 * Reads dice as people type them. Faces are `3 5 6`, `3, 5, 6`, `[3, 5, 6]` or, for dice of one digit, `356`. `00` on a
 * d100 is 100. A card is given by its name. `=11` is the one number that a prompt `accepts`, and is returned as a call.
 * Either way, `chase.answer({ faces })` takes what it returns.
 */
export function parseFaces(typed: string, request: Asked & Required<Pick<Asked, 'accepts'>>): number[] | Call;
export function parseFaces(typed: string, request: Omit<Asked, 'accepts'>): number[];
export function parseFaces(typed: string, request: Asked): number[] | Call {
  if (request.cards) return [faceOfCard(typed, request.cards)];
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/^\p{Ps}(.*)\p{Pe}$/su, '$1');
  if (text.startsWith('=')) return parseCall(text.slice(1).trim(), request);
  const runTogether = request.sides < 10 && request.count > 1 && /^\d+$/.test(text);
  const words = runTogether ? [...text] : text.split(/[\s,;+、،]+/).filter(Boolean);
  const faces = words.map((word) => {
    if (word === ZERO_FACES[request.sides]) return request.sides;
    return /^\d+$/.test(word) ? Number(word) : word;
  });
  const fault = faultInFaces(faces, request);
  const [call] = request.accepts ?? [];
  const isOneNumber = /^\d+$/.test(text);
  // The prompt has asked how many, so that is what a number means, unless it can be the faces.
  if (fault && call === 'ones' && isOneNumber) return parseCall(text, request);
  const hint = call && request.count > 1 && isOneNumber ? ` To give the ${call}, type =${text}.` : '';
  if (fault) throw new ChaseError('invalid-answer', `${fault}.${hint}`);
  return faces.map(Number);
}
