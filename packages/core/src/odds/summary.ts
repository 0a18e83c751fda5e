import { ChaseError } from '../errors';
import type { ChaseState, CrewMember, Vehicle } from '../model/state';
import { OUTCOMES, type Outcome, STATUSES, type Status } from '../model/words';
import { hasNobodyToCatchIt } from '../round/outcome';
import { type Estimate, estimate } from './interval';

/** How long chases lasted, as the number of their last round. */
export interface Lengths {
  readonly mean: number;
  readonly median: number;
  /** Nine chases in ten are over by this round. */
  readonly p90: number;
  /** Every length that came up, shortest first. */
  readonly histogram: readonly { readonly rounds: number; readonly count: number }[];
}

/** How one vehicle ended up. */
export interface Fate extends Pick<Vehicle, 'id' | 'name' | 'side'> {
  readonly statuses: Readonly<Record<Status, Estimate>>;
}

/** How one person ended up: `out` of action, or else with the status of the vehicle that they were aboard. */
export interface PersonFate extends Pick<CrewMember, 'id' | 'name'> {
  readonly fates: Readonly<Record<Status | 'out', Estimate>>;
}

/** What many runs of a chase came to. */
export interface Simulation {
  /** The ruleset's id. */
  readonly ruleset: string;
  /** The same for batches that start from the same chase. */
  readonly fingerprint: string;
  readonly runs: number;
  /** With `firstRun`, all that it takes to play any of these runs again. */
  readonly seed: number | string;
  readonly firstRun: number;
  /** The lengths of all runs, added up. */
  readonly totalRounds: number;
  readonly outcomes: Readonly<Record<Outcome, Estimate>>;
  readonly lengths: Lengths;
  readonly vehicles: readonly Fate[];
  readonly people: readonly PersonFate[];
  /** The runs that a cue called off, by the reason that it gave. They are among the `outcomes` too. */
  readonly reasons: readonly ({ readonly reason: string } & Estimate)[];
}

/** How often each of some words has come up. They are few, so searching them beats hashing. */
class WordCounts<Word extends string> {
  private readonly counts: number[];

  constructor(private readonly words: readonly Word[]) {
    this.counts = words.map(() => 0);
  }

  add(word: Word, times = 1): void {
    const place = this.words.indexOf(word);
    this.counts[place] = (this.counts[place] ?? 0) + times;
  }

  estimates(runs: number): Record<Word, Estimate>;
  estimates(runs: number): Record<string, Estimate> {
    return Object.fromEntries(this.words.map((word, place) => [word, estimate(this.counts[place] ?? 0, runs)]));
  }
}

const PERSON_FATES = [...STATUSES, 'out'] as const;

/** How runs have ended so far, in memory that does not grow with them. */
export class Counts {
  private readonly outcomes = new WordCounts(OUTCOMES);
  /** By the number of rounds. */
  private readonly lengths: number[] = [];
  private readonly fates: (Omit<Fate, 'statuses'> & { statuses: WordCounts<Status> })[] = [];
  private readonly people: (Omit<PersonFate, 'fates'> & { fates: WordCounts<Status | 'out'> })[] = [];
  private readonly reasons = new Map<string, number>();

  addRun(state: ChaseState): void {
    const { outcome, round, vehicles, reason } = state;
    if (outcome) this.outcomes.add(outcome);
    if (reason) this.addReason(reason, 1);
    this.addLength(round, 1);
    let place = 0;
    let seat = 0;
    for (const vehicle of vehicles) {
      this.statusesOf(vehicle, place++).add(vehicle.status);
      // Those who can walk away from a wreck have escaped.
      const aboard = outcome === 'escaped' && hasNobodyToCatchIt(state, vehicle) ? 'escaped' : vehicle.status;
      for (const person of vehicle.crew) this.fatesOf(person, seat++).add(person.status === 'out' ? 'out' : aboard);
    }
  }

  addBatch({ outcomes, lengths, vehicles, people, reasons }: Simulation): void {
    for (const { reason, count } of reasons) this.addReason(reason, count);
    for (const [seat, person] of people.entries())
      for (const fate of PERSON_FATES) this.fatesOf(person, seat).add(fate, person.fates[fate].count);
    for (const outcome of OUTCOMES) this.outcomes.add(outcome, outcomes[outcome].count);
    for (const { rounds, count } of lengths.histogram) this.addLength(rounds, count);
    for (const [place, fate] of vehicles.entries())
      for (const status of STATUSES) this.statusesOf(fate, place).add(status, fate.statuses[status].count);
  }

  summary(batch: Pick<Simulation, 'ruleset' | 'fingerprint' | 'runs' | 'seed' | 'firstRun'>): Simulation {
    const { runs } = batch;
    const histogram = this.lengths.flatMap((count, rounds) => ({ rounds, count }));
    const totalRounds = histogram.reduce((total, { rounds, count }) => total + rounds * count, 0);
    const quantile = (share: number): number => {
      let over = 0;
      for (const { rounds, count } of histogram) {
        over += count;
        if (over >= share * runs) return rounds;
      }
      return 0;
    };
    return {
      ...batch,
      totalRounds,
      outcomes: this.outcomes.estimates(runs),
      lengths: { mean: totalRounds / runs, median: quantile(0.5), p90: quantile(0.9), histogram },
      vehicles: this.fates.map((fate) => ({ ...fate, statuses: fate.statuses.estimates(runs) })),
      people: this.people.map((person) => ({ ...person, fates: person.fates.estimates(runs) })),
      reasons: [...this.reasons].map(([reason, count]) => ({ reason, ...estimate(count, runs) })),
    };
  }

  private addReason(reason: string, times: number): void {
    this.reasons.set(reason, (this.reasons.get(reason) ?? 0) + times);
  }

  private fatesOf({ id, name }: Omit<PersonFate, 'fates'>, seat: number): WordCounts<Status | 'out'> {
    let person = this.people[seat];
    if (person?.id !== id) person = this.people.find((other) => other.id === id);
    if (!person) {
      person = { id, name, fates: new WordCounts(PERSON_FATES) };
      this.people.push(person);
    }
    return person.fates;
  }

  private addLength(rounds: number, times: number): void {
    this.lengths[rounds] = (this.lengths[rounds] ?? 0) + times;
  }

  /** A vehicle is in the same place in every run, unless cues add or remove some. */
  private statusesOf({ id, name, side }: Omit<Fate, 'statuses'>, place: number): WordCounts<Status> {
    let fate = this.fates[place];
    if (fate?.id !== id) fate = this.fates.find((other) => other.id === id);
    if (!fate) {
      fate = { id, name, side, statuses: new WordCounts(STATUSES) };
      this.fates.push(fate);
    }
    return fate.statuses;
  }
}

/** Joins batches of one simulation, run anywhere and in any order, into what a single call would have returned. */
export function mergeSimulations(batches: readonly Simulation[]): Simulation {
  const sorted = [...batches].sort((one, other) => one.firstRun - other.firstRun);
  if (!sorted[0]) throw new ChaseError('invalid-input', 'There are no batches to merge.');
  const { ruleset, fingerprint, seed, firstRun } = sorted[0];
  const counts = new Counts();
  let runs = 0;
  for (const batch of sorted) {
    if (batch.ruleset !== ruleset)
      throw new ChaseError(
        'invalid-input',
        `Batches to merge must share their ruleset, but have "${ruleset}" and "${batch.ruleset}".`,
      );
    if (batch.fingerprint !== fingerprint || String(batch.seed) !== String(seed))
      throw new ChaseError('invalid-input', 'Batches to merge must share their chase and their seed.');
    if (batch.firstRun !== firstRun + runs) {
      const fault = `A batch starts at run ${batch.firstRun}, but the next run is ${firstRun + runs}.`;
      throw new ChaseError('invalid-input', `${fault} Batches to merge must neither overlap nor leave a gap.`);
    }
    runs += batch.runs;
    counts.addBatch(batch);
  }
  return counts.summary({ ruleset, fingerprint, runs, seed, firstRun });
}
