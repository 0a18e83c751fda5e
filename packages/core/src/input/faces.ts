import { faultInFaces } from '../dice/source';
import { ChaseError } from '../errors';
import { nearestName, quote } from '../hints';
import type { Roll } from '../model/requests';
import { squash } from './tidy';

/** What real dice show for their top face. */
const ZERO_FACES: Readonly<Record<number, string>> = { 10: '0', 100: '00' };

/** Reads faces as people type them: `3 5 6`, `3, 5, 6`, `[3, 5, 6]` or, for dice of one digit, `356`. `00` on a d100 is 100. A card is given by its name. */
export function parseFaces(typed: string, request: Pick<Roll, 'count' | 'sides' | 'cards'>): number[] {
  const { cards } = request;
  if (cards) {
    const place = cards.includes(typed)
      ? cards.indexOf(typed)
      : cards.findIndex((card) => squash(card) === squash(typed));
    if (place >= 0) return [place + 1];
    throw new ChaseError(
      'invalid-answer',
      `${quote(typed)} is not in the deck; ${nearestName(typed, [...new Set(cards)])}.`,
    );
  }
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/^\p{Ps}(.*)\p{Pe}$/su, '$1');
  const runTogether = request.sides < 10 && request.count > 1 && /^\d+$/.test(text);
  const words = runTogether ? [...text] : text.split(/[\s,;+、،]+/).filter(Boolean);
  const faces = words.map((word) => {
    if (word === ZERO_FACES[request.sides]) return request.sides;
    return /^\d+$/.test(word) ? Number(word) : word;
  });
  const fault = faultInFaces(faces, request);
  if (fault) throw new ChaseError('invalid-answer', `${fault}.`);
  return faces.map(Number);
}
