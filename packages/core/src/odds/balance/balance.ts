import { drawSeed } from '../../dice/seeded';
import { ChaseError, isChaseError } from '../../errors';
import { nearestName, quote, refuseSlips } from '../../hints';
import { knownIds } from '../../input/names';
import type { Game } from '../../model/game';
import { once } from '../../model/once';
import type { Ruleset } from '../../model/ruleset';
import type { Scenario } from '../../model/scenario';
import { openingOf, parseScenario } from '../../referee/scenario';
import { simulate } from '../simulate';
import { CHANGES_BY, DIALS, type Dial } from './dials';
import type { Candidate } from './forecast';
import { entrantsOf, oppositionAmong } from './opposition';
import { search } from './search';

/** The outcome that a scenario is tuned for. */
export type Aim = 'escaped' | 'caught';

/** A scenario that has been tuned, with its share of the outcome that was aimed at, under that outcome's name. */
export type Balanced<G extends Game = Game, A extends Aim = 'escaped'> = Readonly<Record<A, number>> & {
  readonly scenario: Scenario<G>;
  /** What was changed, in words: `Patrol: competent → expert`. */
  readonly changes: readonly string[];
  /** How many chases its share was measured on. */
  readonly runs: number;
  /** Whether that share is more than 5 points from the wanted one. */
  readonly misses: boolean;
  /** The share in the scenario as it was written. */
  readonly before: number;
};

/** What to tune a scenario to: give one of `escape` and `caught`. */
export interface BalanceOptions {
  /** The wanted share of chases in which every quarry escapes, from 0 to 1. */
  readonly escape?: number | undefined;
  /** The wanted share of those in which every quarry is caught. */
  readonly caught?: number | undefined;
  /** The dials that it may turn: all but `kind`, unless given. */
  readonly change?: readonly Dial[] | undefined;
  /** The ids of the vehicles that it must leave alone. */
  readonly keep?: readonly string[] | undefined;
  /** The scenario's, or else a new one. */
  readonly seed?: number | string | undefined;
  /** Called now and then, with a rough share of the work that is done. */
  onProgress?(share: number): void;
}

/** Scenarios that the search needs simulated, all alike. It is to be given their shares of the `outcome`, in order. */
export interface Measurements {
  readonly scenarios: readonly Scenario[];
  readonly outcome: Aim;
  readonly runs: number;
  readonly seed: string;
  readonly progress: number;
}

type AnyBalanced<G extends Game = Game> = Balanced<G, 'escaped'> | Balanced<G, 'caught'>;

const NEAR_ENOUGH = 0.05;

const refused = (message: string): ChaseError => new ChaseError('invalid-input', message);

function readAim({ escape: escaped, caught }: BalanceOptions): { outcome: Aim; wanted: number } {
  if (escaped !== undefined && caught !== undefined) throw refused('Give escape or caught, but not both.');
  const wanted = caught ?? escaped;
  if (typeof wanted !== 'number' || !(wanted >= 0 && wanted <= 1)) {
    const name = caught === undefined ? 'escape' : 'caught';
    throw refused(`${name} is ${quote(wanted)}, but must be a share from 0 to 1, such as 0.65.`);
  }
  return { outcome: caught === undefined ? 'escaped' : 'caught', wanted };
}

function readList<Item>(name: string, list: readonly Item[]): readonly Item[] {
  if (!Array.isArray(list)) throw refused(`${name} is ${quote(list)}, but must be a list.`);
  return list;
}

function readDials({ change = DIALS.filter((dial) => dial !== 'kind') }: BalanceOptions): Dial[] {
  const unknown = readList('change', change).find((dial) => !DIALS.includes(dial));
  if (unknown !== undefined)
    throw refused(`change lists ${quote(unknown)}, which is no dial; ${nearestName(unknown, DIALS)}.`);
  return DIALS.filter((dial) => change.includes(dial));
}

/** The search of `balance`, which leaves the simulating to its caller, who may have several cores. */
export function balanceStepwise(
  ruleset: Ruleset,
  input: unknown,
  options: BalanceOptions & { readonly caught?: undefined },
): Generator<Measurements, Balanced[], number[]>;
export function balanceStepwise(
  ruleset: Ruleset,
  input: unknown,
  options: BalanceOptions,
): Generator<Measurements, AnyBalanced[], number[]>;
export function* balanceStepwise(
  ruleset: Ruleset,
  input: unknown,
  options: BalanceOptions,
): Generator<Measurements, AnyBalanced[], number[]> {
  refuseSlips(options, 'escape', 'caught', 'change', 'keep', 'seed', 'onProgress');
  const { outcome, wanted } = readAim(options);
  const { scenario, state: opening } = openingOf(ruleset, input);
  const seed = options.seed ?? scenario.seed ?? drawSeed();
  const keep = readList('keep', options.keep ?? []);
  const entrants = entrantsOf(ruleset, scenario, opening);
  const opposition = oppositionAmong(entrants, opening, keep);
  const turned = readDials(options);
  // A gap is written on the pursuer, so where that is the players', it moves only if the referee has asked.
  const movable = options.change ? entrants.filter(({ vehicle }) => !keep.includes(vehicle.id)) : opposition;
  const subject = { ruleset, scenario, opening, opposition, movable, takenIds: knownIds(opening) };
  const dials = turned.map((dial) => CHANGES_BY[dial](subject));

  // A cue may need a vehicle that a change leaves out.
  const scenarioOf = once(({ changes }: Candidate): Scenario | null => {
    try {
      return parseScenario(
        ruleset,
        changes.reduce((before, { apply }) => apply(before), scenario),
      );
    } catch (error) {
      if (isChaseError(error, 'invalid-scenario') || isChaseError(error, 'limit-exceeded')) return null;
      throw error;
    }
  });
  const trials = search(
    dials,
    { wanted, winner: outcome === 'caught' ? 'pursuer' : 'quarry' },
    (candidate) => scenarioOf(candidate) !== null,
  );
  let step = trials.next();
  for (let count = 0; !step.done; step = trials.next()) {
    const { candidates, runs, progress } = step.value;
    const scenarios = candidates.map((candidate) => scenarioOf(candidate) ?? scenario);
    const shares = yield { scenarios, outcome, runs, seed: `${seed} ${++count}`, progress };
    for (const [place, candidate] of candidates.entries()) {
      candidate.runs += runs;
      candidate.hits += Math.round(runs * (shares[place] ?? 0));
    }
  }
  const { asWritten, offers } = step.value;
  return offers.map((offer) => {
    const { runs, hits, changes } = offer;
    const share = hits / runs;
    return {
      scenario: scenarioOf(offer) ?? scenario,
      changes: changes.map(({ words }) => words),
      ...(outcome === 'caught' ? { caught: share } : { escaped: share }),
      runs,
      misses: Math.abs(share - wanted) > NEAR_ENOUGH,
      before: asWritten.hits / asWritten.runs,
    };
  });
}

/**
 * Offers up to three ways to give a scenario the wanted odds, the best first. Each makes at most three changes, to the
 * goal's round and to the side that has no players.
 */
export function balance<G extends Game>(
  ruleset: Ruleset<G>,
  scenario: Scenario<NoInfer<G>>,
  options: BalanceOptions & { readonly caught: number },
): Balanced<G, 'caught'>[];
export function balance<G extends Game>(
  ruleset: Ruleset<G>,
  scenario: Scenario<NoInfer<G>>,
  options: BalanceOptions & { readonly escape: number },
): Balanced<G>[];
export function balance(ruleset: Ruleset, scenario: Scenario, options: BalanceOptions): AnyBalanced[] {
  const steps = balanceStepwise(ruleset, scenario, options);
  let step = steps.next();
  while (!step.done) {
    const { scenarios, outcome, runs, seed, progress } = step.value;
    options.onProgress?.(progress);
    step = steps.next(scenarios.map((one) => simulate(ruleset, one, { runs, seed }).outcomes[outcome].share));
  }
  return step.value;
}
