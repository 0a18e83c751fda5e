import type { Cue } from './edits';
import type { ChaseState } from './state';

/** The cues that have yet to play, each with its place in the script. */
export const cuesToCome = ({ script = [], played = [] }: Pick<ChaseState, 'script' | 'played'>): [number, Cue][] =>
  [...script.entries()].filter(([place]) => !played.includes(place));
