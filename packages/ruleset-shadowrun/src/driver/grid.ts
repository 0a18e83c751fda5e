/** Some rising values of the gap or of a speed, which lie `stride` places apart. */
export class Axis {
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
    this.beyond = index < values.length - 1 ? (value - below) / ((values[index + 1] ?? 0) - below) : 0;
  }
}

/** The positions at which a duel is worked out, as one side sees them. Any other counts as a mix of its neighbours. */
export interface Grid {
  readonly gaps: Axis;
  readonly speeds: Axis;
  readonly rivalSpeeds: Axis;
}

/** Takes in where a step can lead for one side: to a win, or on to some position. What is left over is a loss. */
export abstract class Outcomes {
  wins = 0;

  constructor(private readonly grid: Grid) {}

  protected abstract reach(place: number, chance: number): void;

  goesOn(chance: number, gap: number, speed: number, rivalSpeed: number): void {
    const { gaps, speeds, rivalSpeeds } = this.grid;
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
    const { beyond, stride } = this.grid.gaps;
    this.reach(place, chance * (1 - beyond));
    if (beyond > 0) this.reach(place + stride, chance * beyond);
  }
}

/** Adds outcomes up, given the side's chance at each position. */
export class Total extends Outcomes {
  constructor(
    grid: Grid,
    private readonly chances: Float32Array,
  ) {
    super(grid);
  }

  protected reach(place: number, chance: number): void {
    this.wins += chance * (this.chances[place] ?? 0);
  }
}

/** Keeps the outcomes of every plan at every position, to add them up again for each round of the look ahead. */
export class Step extends Outcomes {
  /** In pairs: a place and the chance of reaching it, or to end a plan, −1 less its own place and its chance of a win. */
  private entries = new Float32Array(1 << 16);
  private length = 0;

  protected reach(place: number, chance: number): void {
    if (this.length === this.entries.length) {
      const more = new Float32Array(2 * this.length);
      more.set(this.entries);
      this.entries = more;
    }
    this.entries[this.length++] = place;
    this.entries[this.length++] = chance;
  }

  /** Files the outcomes since the last call as one plan, which is open at a position. */
  keepAt(place: number): void {
    this.reach(-1 - place, this.wins);
    this.wins = 0;
  }

  /** The side's chances before its best plan, from those after. */
  before(after: Float32Array): Float32Array {
    const { entries, length } = this;
    const chances = new Float32Array(after.length);
    let worth = 0;
    for (let at = 0; at < length; at += 2) {
      const place = (entries[at] ?? 0) | 0;
      const chance = entries[at + 1] ?? 0;
      if (place >= 0) worth += chance * (after[place] ?? 0);
      else {
        chances[-1 - place] = Math.max(chances[-1 - place] ?? 0, worth + chance);
        worth = 0;
      }
    }
    return chances;
  }
}
