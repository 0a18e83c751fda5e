// Few of the offers can be simulated. What those came to forecasts the rest: each trend is taken to move the log-odds
// in proportion to its size, and the effects of several changes to add up.
import type { Change } from './dials';

/** Some changes, and what simulating them has shown so far. */
export interface Candidate {
  readonly changes: readonly Change[];
  runs: number;
  /** The runs that had the outcome that is aimed at. */
  hits: number;
}

/** A candidate's likely share of that outcome, and its standard error. */
export interface Forecast {
  readonly share: number;
  readonly error: number;
}

/** In log-odds, the standard error of a forecast that rests on other candidates alone. */
const ERROR_OF_TRENDS = 0.3;
const FITTING_PASSES = 40;
/** Keeps the effect of a trend that has hardly been measured near 0. */
const CAUTION = 0.5;

const logOdds = (share: number): number => Math.log(share / (1 - share));

/** Half a run either way keeps a share of 0 or 1 finite in log-odds. */
const softShare = (hits: number, runs: number): number => (hits + 0.5) / (runs + 1);

/** A candidate's own log-odds, and their weight, which is 1 over their variance. */
function observed({ hits, runs }: Candidate): { value: number; weight: number } {
  const share = softShare(hits, runs);
  return { value: logOdds(share), weight: runs * share * (1 - share) };
}

/** Fits the trends to the candidates that have been simulated, and gives the forecast for any. */
export function forecaster(measured: readonly Candidate[], wanted: number): (candidate: Candidate) => Forecast {
  const aim = logOdds(softShare(100 * wanted, 100));
  const rows = measured.map((candidate) => {
    const { value, weight } = observed(candidate);
    // Effects add up only roughly, so no one row may weigh too much, and those near the aim count for most.
    const trust = 1 / (1 / weight + ERROR_OF_TRENDS ** 2 / 4) / (1 + (value - aim) ** 2);
    return { changes: candidate.changes, value, trust };
  });
  let base = rows[0]?.value ?? 0;
  const effects = new Map(rows.flatMap(({ changes }) => changes.map(({ trend }) => [trend, 0])));
  const fitted = (changes: readonly Change[]): number =>
    changes.reduce((total, { trend, size }) => total + size * (effects.get(trend) ?? 0), base);
  /** The least-squares step for one figure, which counts `sizeIn` times in each row. */
  const stepFor = (sizeIn: (changes: readonly Change[]) => number, pull: number, caution: number): number => {
    let [push, firmness] = [-caution * pull, caution];
    for (const { changes, value, trust } of rows) {
      push += trust * sizeIn(changes) * (value - fitted(changes));
      firmness += trust * sizeIn(changes) ** 2;
    }
    return push / firmness;
  };
  for (let pass = 0; pass < FITTING_PASSES; pass++) {
    for (const [trend, effect] of effects) {
      const sizeIn = (changes: readonly Change[]): number =>
        changes.find((change) => change.trend === trend)?.size ?? 0;
      effects.set(trend, effect + stepFor(sizeIn, effect, CAUTION));
    }
    base += stepFor(() => 1, 0, 0);
  }
  return (candidate) => {
    const own = observed(candidate);
    const weightOfTrends = ERROR_OF_TRENDS ** -2;
    const weight = own.weight + weightOfTrends;
    const share = 1 / (1 + Math.exp(-(own.weight * own.value + weightOfTrends * fitted(candidate.changes)) / weight));
    return { share, error: (share * (1 - share)) / Math.sqrt(weight) };
  };
}
