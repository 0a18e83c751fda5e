import { drawSeed } from '../dice/seeded';
import { ChaseError, isChaseError } from '../errors';
import { quote, refuseSlips } from '../hints';
import type { Game } from '../model/game';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import { rehearseScript } from '../referee/rehearse-script';
import { openingOf, parseScenario } from '../referee/scenario';
import { type Adjustment, adjustmentsOf, newGoals } from './adjustments';
import { simulate } from './simulate';

/** A scenario that has been tuned. */
export interface Balanced<G extends Game = Game> {
  readonly scenario: Scenario<G>;
  /** What was changed, in words: `Patrol: competent → expert`. */
  readonly changes: readonly string[];
  /** The share of chases in which every quarry escapes, on dice that the search did not see. */
  readonly escaped: number;
}

/** What to tune a scenario to. */
export interface BalanceOptions {
  /** The wanted share of escapes, from 0 to 1. */
  readonly escape: number;
  /** The scenario's, or else a new one. */
  readonly seed?: number | string | undefined;
  /** Called now and then, with a rough share of the work that is done. */
  onProgress?(share: number): void;
}

/** Scenarios that the search needs simulated, all alike. It is to be given their shares of escapes, in order. */
export interface Measurements {
  readonly scenarios: readonly Scenario[];
  readonly runs: number;
  readonly seed: string;
  readonly progress: number;
}

interface Candidate {
  readonly scenario: Scenario;
  readonly made: readonly Adjustment[];
  readonly escaped: number;
}

const RUNS = { glance: 100, look: 800, verdict: 2_500 };
const MOST_CHANGES = 6;
const LOOKED_AT = 5;
const OFFERED = 3;
const NEAR = 0.025;
const NEAR_ENOUGH = 0.035;
/** A search has stalled if it is still this far off, and by this many times what its last change gained. */
const FAR = 0.1;
const STALLING = 2.5;
/** In shares of escapes: what it is worth to stray one step less from the referee's scenario. */
const PRICE_OF_CHANGE = 0.005;

/** The search of `balance`, which leaves the simulating to its caller, who may have several cores. */
export function* balanceStepwise(
  ruleset: Ruleset,
  input: unknown,
  options: BalanceOptions,
): Generator<Measurements, Balanced[], number[]> {
  refuseSlips(options, 'escape', 'seed', 'onProgress');
  const { escape: wanted } = options;
  if (typeof wanted !== 'number' || !(wanted >= 0 && wanted <= 1))
    throw new ChaseError('invalid-input', `escape is ${quote(wanted)}, but must be a share from 0 to 1, such as 0.65.`);
  const { scenario, state } = openingOf(ruleset, input);
  const seed = options.seed ?? scenario.seed ?? drawSeed();
  const arrivals = rehearseScript(ruleset, state).vehicles.filter(
    ({ id }) => !state.vehicles.some((first) => first.id === id),
  );
  const adjustments = adjustmentsOf(ruleset, scenario, [...state.vehicles, ...arrivals]);
  const miss = ({ escaped }: Pick<Candidate, 'escaped'>): number => Math.abs(escaped - wanted);
  const demerit = (one: Candidate): number =>
    one.made.reduce((total, { cost }) => total + PRICE_OF_CHANGE * cost, miss(one));
  const byDemerit = (candidates: Candidate[]): Candidate[] =>
    candidates.sort((one, other) => demerit(one) - demerit(other));
  let done = 0;
  function* ranked(
    candidates: readonly Candidate[],
    stage: keyof typeof RUNS,
  ): Generator<Measurements, Candidate[], number[]> {
    const scenarios = candidates.map((one) => one.scenario);
    const shares = yield { scenarios, runs: RUNS[stage], seed: `${seed} ${stage}`, progress: 1 - 0.75 ** done++ };
    return byDemerit(candidates.map((one, place) => ({ ...one, escaped: shares[place] ?? 0 })));
  }
  const tried = new Set<string>();
  const neighboursOf = (from: Candidate, among: readonly Adjustment[]): Candidate[] =>
    among.flatMap((adjustment) => {
      const made = [...from.made, adjustment];
      const key = made
        .map(({ words }) => words)
        .sort()
        .join();
      if (tried.has(key) || from.made.some(({ knobs }) => knobs.some((knob) => adjustment.knobs.includes(knob))))
        return [];
      tried.add(key);
      try {
        // In the list's own order, in which a vehicle is copied only once it has been changed.
        const ordered = adjustments.filter((one) => made.includes(one));
        return {
          ...from,
          made: ordered,
          scenario: parseScenario(
            ruleset,
            ordered.reduce((before, { apply }) => apply(before), scenario),
          ),
        };
      } catch (error) {
        if (isChaseError(error, 'invalid-scenario') || isChaseError(error, 'limit-exceeded')) return [];
        throw error;
      }
    });

  const asWritten = yield* ranked([{ scenario, made: [], escaped: 0 }], 'look');
  const seen = [...asWritten];
  const judged: Candidate[] = [];
  const nearest = (): number => Math.min(...[...seen, ...judged].map(miss));
  let leaders = asWritten;
  let mayAddGoal = !scenario.goal;
  let isStalled = false;
  for (let changes = 1; ; changes++) {
    const isLast = changes > MOST_CHANGES;
    // What looked near may have been lucky. The search then goes on.
    if (isLast || seen.some((one) => miss(one) < NEAR))
      judged.push(...(yield* ranked(byDemerit(seen).splice(0, OFFERED), 'verdict')));
    if (isLast || judged.some((one) => miss(one) < NEAR_ENOUGH)) break;
    const before = nearest();
    let neighbours: Candidate[];
    if (isStalled && mayAddGoal) {
      mayAddGoal = false;
      const goals = newGoals(leaders.some(({ escaped }) => escaped > wanted) ? 'caught' : 'escaped');
      adjustments.push(...goals);
      neighbours = asWritten.flatMap((one) => neighboursOf(one, goals));
    } else neighbours = leaders.slice(0, changes === 2 ? 2 : 1).flatMap((one) => neighboursOf(one, adjustments));
    leaders = yield* ranked((yield* ranked(neighbours, 'glance')).slice(0, LOOKED_AT), 'look');
    seen.push(...leaders);
    isStalled = changes > 1 && nearest() > Math.max(FAR, STALLING * (before - nearest()));
  }
  return judged
    .sort((one, other) => miss(one) - miss(other))
    .slice(0, OFFERED)
    .map(({ scenario, made, escaped }) => ({ scenario, changes: made.map(({ words }) => words), escaped }));
}

/**
 * Finds a few small changes to a scenario that give the wanted share of escapes, the nearest first. It changes the
 * goal's round and the opposition's skill, kind, number and gap, and never a side that has players. Only if those do too
 * little does it add a goal.
 */
export function balance<G extends Game>(
  ruleset: Ruleset<G>,
  scenario: Scenario<NoInfer<G>>,
  options: BalanceOptions,
): Balanced<G>[];
export function balance(ruleset: Ruleset, scenario: Scenario, options: BalanceOptions): Balanced[] {
  const search = balanceStepwise(ruleset, scenario, options);
  let step = search.next();
  while (!step.done) {
    const { scenarios, runs, seed, progress } = step.value;
    options.onProgress?.(progress);
    step = search.next(scenarios.map((one) => simulate(ruleset, one, { runs, seed }).outcomes.escaped.share));
  }
  return step.value;
}
