import type { Side } from '../model/words';

/** How a duel stands for one side. */
export interface RacePosition {
  readonly gap: number;
  readonly speed: number;
  readonly rivalSpeed: number;
}

/** Takes in where a plan can lead for one side: to a win, or on to some position. What is left over is a loss. */
export interface RaceOutcomes {
  wins: number;
  goesOn(chance: number, gap: number, speed: number, rivalSpeed: number): void;
}

/** Some rising values of the gap or of a speed, which lie `stride` places apart. */
class Axis {
  private value = Number.NaN;
  /** The place of the nearest value at or below the one last located, and the share that goes to the next. */
  place = 0;
  beyond = 0.5;

  constructor(
    readonly values: readonly number[],
    readonly stride: number,
  ) {}

  locate(value: number): void {
    if (value === this.value) return;
    const { values } = this;
    let index = 0;
    while (index < values.length - 1 && (values[index + 1] ?? 0) <= value) index++;
    const below = values[index] ?? 0;
    this.value = value;
    this.place = index * this.stride;
    this.beyond = index < values.length - 1 ? Math.max(0, value - below) / ((values[index + 1] ?? 0) - below) : 0;
  }
}

type Axes = readonly [gaps: Axis, speeds: Axis, rivalSpeeds: Axis];

/** Shares each outcome out among the grid's positions around it. */
abstract class Spreader implements RaceOutcomes {
  wins = 0;

  constructor(private readonly axes: Axes) {}

  protected abstract reach(place: number, chance: number): void;

  goesOn(chance: number, gap: number, speed: number, rivalSpeed: number): void {
    const { 0: gaps, 1: speeds, 2: rivalSpeeds } = this.axes;
    gaps.locate(gap);
    speeds.locate(speed);
    rivalSpeeds.locate(rivalSpeed);
    const place = gaps.place + speeds.place + rivalSpeeds.place;
    // Only three of the four pairs of speeds around, chosen so that two equal speeds stay equal.
    const isFaster = speeds.beyond > rivalSpeeds.beyond;
    const both = isFaster ? rivalSpeeds.beyond : speeds.beyond;
    const one = Math.abs(speeds.beyond - rivalSpeeds.beyond);
    this.atSpeeds(place, chance * (1 - both - one));
    if (one > 0) this.atSpeeds(place + (isFaster ? speeds : rivalSpeeds).stride, chance * one);
    if (both > 0) this.atSpeeds(place + speeds.stride + rivalSpeeds.stride, chance * both);
  }

  private atSpeeds(place: number, chance: number): void {
    const { beyond } = this.axes[0];
    this.reach(place, chance * (1 - beyond));
    if (beyond > 0) this.reach(place + 1, chance * beyond);
  }
}

class Total extends Spreader {
  constructor(
    axes: Axes,
    private readonly chances: Float32Array,
  ) {
    super(axes);
  }

  protected reach(place: number, chance: number): void {
    this.wins += chance * (this.chances[place] ?? 0);
  }
}

/** Keeps the outcomes of every plan at every position, to add them up again for each round of the look ahead. */
class Plans extends Spreader {
  private readonly places: number[] = [];
  private readonly shares: number[] = [];
  /** For each plan: the place that it is open at, its chance of an outright win, and where its outcomes end. */
  private readonly origins: number[] = [];
  private readonly outright: number[] = [];
  private readonly ends: number[] = [];
  /** By place, the latest outcome that led there. Many of one plan do, and are kept as one. */
  private readonly latest: Int32Array;
  private firstOfPlan = 0;

  constructor(axes: Axes, size: number) {
    super(axes);
    this.latest = new Int32Array(size).fill(-1);
  }

  protected reach(place: number, chance: number): void {
    const { places, shares, latest } = this;
    const outcome = latest[place] ?? -1;
    if (outcome >= this.firstOfPlan) shares[outcome] = (shares[outcome] ?? 0) + chance;
    else if (chance > 0) {
      latest[place] = places.length;
      places.push(place);
      shares.push(chance);
    }
  }

  endAt(place: number): void {
    this.origins.push(place);
    this.outright.push(this.wins);
    this.ends.push(this.places.length);
    this.firstOfPlan = this.places.length;
    this.wins = 0;
  }

  /** Raises a side's `chances` to those of any better plan. The plans are taken to lie `offset` places further on. */
  improve(chances: Float32Array, after: Float32Array, offset = 0): void {
    const { places, shares, origins, outright, ends } = this;
    for (let plan = 0, next = 0; plan < ends.length; plan++) {
      let worth = outright[plan] ?? 0;
      for (const end = ends[plan] ?? 0; next < end; next++)
        worth += (shares[next] ?? 0) * (after[(places[next] ?? 0) + offset] ?? 0);
      const origin = (origins[plan] ?? 0) + offset;
      if (worth > (chances[origin] ?? 0)) chances[origin] = worth;
    }
  }
}

/** Puts each plan's outcomes at a position `into` a step, and then calls `end`. */
type PlansAt = (at: RacePosition, into: RaceOutcomes, end: () => void) => void;

const rising = (values: readonly number[]): number[] =>
  [...new Set(values.map(Math.round))].sort((one, other) => one - other);

/** Turns the quarry's chances into a side's own, or back. */
function seenBy(side: Side, chances: Float32Array): Float32Array {
  if (side === 'quarry') return chances;
  const flipped = chances.slice();
  for (let place = 0; place < flipped.length; place++) flipped[place] = 1 - (chances[place] ?? 0);
  return flipped;
}

/**
 * For a built-in driver that works a duel out backwards, where a position is the gap and two speeds. Its tables hold
 * the quarry's chance of escape at each of some positions, and any other counts as a mix of its neighbours.
 */
export class RaceGrid {
  private readonly axes: Readonly<Record<Side, Axes>>;
  private readonly size: number;

  constructor(gaps: readonly number[], speeds: readonly number[]) {
    const between = new Axis(rising(gaps), 1);
    const behind = new Axis(rising(speeds), between.values.length);
    const ahead = new Axis(behind.values, behind.stride * behind.values.length);
    this.axes = { quarry: [between, ahead, behind], pursuer: [between, behind, ahead] };
    this.size = ahead.stride * ahead.values.length;
  }

  /** A table with one chance everywhere. */
  filled(chance: number): Float32Array {
    return new Float32Array(this.size).fill(chance);
  }

  /**
   * A step at which a side takes its best plan: it gives the table before, from the table after. Plans that neither
   * depend on the rival's speed nor change it are much quicker to work out as `soloPlansAt`.
   */
  step(side: Side, plansAt: PlansAt, soloPlansAt?: PlansAt): (after: Float32Array) => Float32Array {
    const [, , { values: rivalSpeeds, stride }] = this.axes[side];
    const plans = this.list(side, plansAt, rivalSpeeds);
    const soloPlans = soloPlansAt && this.list(side, soloPlansAt, rivalSpeeds.slice(0, 1));
    return (table) => {
      const after = seenBy(side, table);
      const chances = new Float32Array(this.size);
      plans.improve(chances, after);
      for (let rival = 0; rival < rivalSpeeds.length; rival++) soloPlans?.improve(chances, after, rival * stride);
      return seenBy(side, chances);
    };
  }

  private list(side: Side, plansAt: PlansAt, rivalSpeeds: readonly number[]): Plans {
    const [gaps, speeds, { stride }] = this.axes[side];
    const plans = new Plans(this.axes[side], this.size);
    let place = 0;
    const end = (): void => plans.endAt(place);
    speeds.values.forEach((speed, own) => {
      rivalSpeeds.forEach((rivalSpeed, rival) => {
        place = own * speeds.stride + rival * stride;
        for (const gap of gaps.values) {
          plansAt({ gap, speed, rivalSpeed }, plans, end);
          place++;
        }
      });
    });
    return plans;
  }

  /** Outcomes whose `wins` add up to a side's chance, by some table. Set that to 0 to use them again. */
  total(side: Side, table: Float32Array): RaceOutcomes {
    return new Total(this.axes[side], seenBy(side, table));
  }
}
