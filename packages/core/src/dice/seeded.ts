import { ChaseError } from '../errors';
import type { RewindableDice, SavedDice } from './source';

/** The 32-bit finaliser of MurmurHash3: every bit of the input affects every bit of the output. */
function scramble(input: number): number {
  let bits = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

export function hashText(text: string, salt: number): number {
  let hash = scramble(salt);
  for (let index = 0; index < text.length; index++) hash = scramble(hash + text.charCodeAt(index) + 1);
  return hash;
}

/** Each face is a hash of the seed, the stream and its position, so undo and loading seek in constant time. */
export class SeededDice implements RewindableDice {
  readonly saved: SavedDice;
  stream = 0;
  position = 0;
  private readonly innerSeed: number;
  private readonly outerSeed: number;
  private innerKey = 0;
  private outerKey = 0;

  constructor(seed: number | string) {
    if (typeof seed !== 'string' && !Number.isFinite(seed)) {
      throw new ChaseError('invalid-input', `The seed is ${String(seed)}, but must be a number or text.`);
    }
    this.saved = { type: 'seeded', seed };
    // Hashed as text, so that 42 in code and "42" from a command line are one seed.
    const text = String(seed).normalize();
    this.innerSeed = hashText(text, 1);
    this.outerSeed = hashText(text, 2);
    this.seek(0, 0);
  }

  seek(stream: number, position: number): void {
    this.stream = stream;
    this.position = position;
    this.innerKey = scramble(this.innerSeed + scramble(stream));
    this.outerKey = scramble(this.outerSeed ^ this.innerKey);
  }

  roll({ count, sides }: { readonly count: number; readonly sides: number }): number[] {
    const { innerKey, outerKey, position } = this;
    const faces = new Array<number>(count);
    for (let die = 0; die < count; die++) {
      // Only the top bits decide a face, so three multiplications do the work of two whole scrambles.
      let bits = Math.imul((position + die) ^ innerKey, 0x9e3779b1);
      bits = Math.imul(((bits ^ (bits >>> 16)) + outerKey) | 0, 0x85ebca6b);
      bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
      // One more than the top of bits × sides, in halves so as to stay in integers.
      faces[die] = (Math.imul(bits >>> 16, sides) + (Math.imul(bits & 0xffff, sides) >>> 16) + 0x10000) >> 16;
    }
    this.position = position + count;
    return faces;
  }
}

/** Dice that always fall the same way for the same seed. They are fair, but not secret from anyone who has the save. */
export const seededDice = (seed: number | string): RewindableDice => new SeededDice(seed);

/** A seed that is short enough to read out and type in again. */
export const drawSeed = (): number => Math.floor(Math.random() * 1e12);
