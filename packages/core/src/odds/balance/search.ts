import type { Side } from '../../model/words';
import { best } from '../../rules/ranking';
import type { Change } from './dials';
import { type Candidate, type Forecast, forecaster } from './forecast';

/** Candidates that are to have so many more runs each. */
export interface Trial {
  readonly candidates: readonly Candidate[];
  readonly runs: number;
  readonly progress: number;
}

const MOST_CHANGES = 3;
const OFFERED = 3;
/** How many of the most promising candidates are tried at each step. */
const TRIED = 2;
/** The size at which each trend is first tried. */
const PROBE_SIZE = 2.5;
const RUNS = { asWritten: 300, probe: 80, step: 200, forBest: 1_200, forOthers: 400 };
const MOST_STEPS = 12;
/** In shares: what it is worth to make one change less, and to make one a step smaller. */
const PRICE = { change: 0.03, size: 0.003 };
/** A miss beyond this counts so many times more, so that no offer saves a change by being far off. */
const NEAR = 0.03;
const PRICE_OF_FAR = 3;
/** How much of a forecast's error counts as a miss. */
const PRICE_OF_DOUBT = 0.5;

/** Every way to make up to `MOST_CHANGES` changes, with no dial turned twice. The first makes none. */
function combinations(dials: readonly (readonly Change[])[]): Change[][] {
  let made: Change[][] = [[]];
  for (const changes of dials) {
    const open = made.filter(({ length }) => length < MOST_CHANGES);
    made = [...made, ...open.flatMap((earlier) => changes.map((change) => [...earlier, change]))];
  }
  return made;
}

/** For each trend, the one change that best shows what it does. */
function probesAmong(candidates: readonly Candidate[]): Candidate[] {
  const singles = candidates.filter(({ changes }) => changes.length === 1);
  const trends = new Set(singles.map(({ changes }) => changes[0]?.trend));
  return [...trends].flatMap((trend) => {
    const alike = singles.filter(({ changes }) => changes[0]?.trend === trend);
    return best(alike, ({ changes }) => -Math.abs((changes[0]?.size ?? 0) - PROBE_SIZE)) ?? [];
  });
}

/** How bad an offer a candidate would be: by its likely miss, and by how far it strays from what the referee wrote. */
function demeritOf({ changes }: Candidate, { share, error }: Forecast, wanted: number): number {
  const miss = Math.abs(share - wanted);
  const price = changes.reduce((total, { size }) => total + PRICE.change + PRICE.size * size, 0);
  return miss + PRICE_OF_FAR * Math.max(0, miss - NEAR) + PRICE_OF_DOUBT * error + price;
}

const dialsOf = ({ changes }: Candidate): string => changes.map(({ dial }) => dial).join();

/** The most promising few of some candidates, the best first. No two turn the same dials. */
function shortlist(
  candidates: readonly Candidate[],
  rate: (candidate: Candidate) => number,
  isPlayable: (candidate: Candidate) => boolean,
): Candidate[] {
  const ranked = candidates.map((candidate) => ({ candidate, demerit: rate(candidate) }));
  const listed: Candidate[] = [];
  for (const { candidate } of ranked.sort((one, other) => one.demerit - other.demerit)) {
    if (listed.length === OFFERED) break;
    if (!listed.some((other) => dialsOf(other) === dialsOf(candidate)) && isPlayable(candidate)) listed.push(candidate);
  }
  return listed;
}

/** What the search aims at. */
interface Aim {
  readonly wanted: number;
  /** The side that a higher share is better for. */
  readonly winner: Side;
}

/**
 * Looks for the changes that give a wanted share. It tries each trend that may help once, and from then on spends its
 * runs on whichever candidates look best so far. Its caller adds the results of each trial to the candidates.
 */
export function* search(
  dials: readonly (readonly Change[])[],
  { wanted, winner }: Aim,
  isPlayable: (candidate: Candidate) => boolean,
): Generator<Trial, { asWritten: Candidate; offers: Candidate[] }, void> {
  const asWritten: Candidate = { changes: [], runs: 0, hits: 0 };
  const shortfall = (): number => wanted - asWritten.hits / asWritten.runs;
  do yield { candidates: [asWritten], runs: RUNS.asWritten, progress: 0 };
  while (Math.abs(shortfall()) < NEAR && asWritten.runs < RUNS.forBest);
  if (Math.abs(shortfall()) < NEAR) return { asWritten, offers: [asWritten] };

  const helps = ({ favours }: Change): boolean => !favours || (favours === winner) === shortfall() > 0;
  const candidates = combinations(dials.map((changes) => changes.filter(helps))).map((changes) =>
    changes.length > 0 ? { changes, runs: 0, hits: 0 } : asWritten,
  );
  const tried = (): Candidate[] => candidates.filter(({ runs }) => runs > 0);
  const bestOf = (among: readonly Candidate[]): Candidate[] => {
    const forecast = forecaster(tried(), wanted);
    return shortlist(among, (candidate) => demeritOf(candidate, forecast(candidate), wanted), isPlayable);
  };
  const unsettled = (listed: readonly Candidate[]): Candidate[] =>
    listed.filter(({ runs }, place) => runs < (place === 0 ? RUNS.forBest : RUNS.forOthers));

  yield { candidates: probesAmong(candidates).filter(isPlayable), runs: RUNS.probe, progress: 0.05 };
  let isLooking = true;
  for (let step = 0; ; step++) {
    // Once the best is sure, or the search has run its course, only what has been tried is left in the running.
    const listed = bestOf(isLooking ? candidates : tried());
    const next = unsettled(isLooking ? listed.slice(0, TRIED) : listed);
    // Changing nothing is worth offering only if nothing else is better.
    if (!isLooking && next.length === 0)
      return { asWritten, offers: listed.filter((offer, place) => place === 0 || offer !== asWritten) };
    isLooking &&= step < MOST_STEPS && next[0] === listed[0];
    if (next.length > 0) yield { candidates: next, runs: RUNS.step, progress: 1 - 0.8 * 0.8 ** step };
  }
}
