import { conditionOf, gapSpan, resolveGap } from '../../input/portable';
import type { Edit, Hazard } from '../../model/edits';
import { own } from '../../model/json';
import type { Option } from '../../model/requests';
import type { Ruleset, Worths } from '../../model/ruleset';
import type { CrewMember, Vehicle } from '../../model/state';
import type { Move } from '../../model/table';
import type { Side } from '../../model/words';
import { driverOf, sideOf } from '../../rules/crew';
import { vehiclesMeeting } from '../../rules/hazard';
import { sum } from '../../rules/rolling';
import { shiftsOf, stepOf } from './ground';
import { plainCheck } from './plain-check';
import { hazardOf, rollerOf } from './results';
import { type Attempt, type Result, SEIZING } from './stock';

// How the built-in driver weighs a scene action, under any ruleset. It counts everything in steps of ground, for the
// actor's side, and takes the action if that is more than the ruleset's own pick would bring. It looks no further than the
// action itself, and sees no worth in a line, a road, a modifier or an edit of stats.

const USUAL_WORTHS: Worths = {
  driving: 0.4,
  hit: 0.6,
  help: 0.1,
  mishap: 1.2,
  soundness: 2,
  step: 1,
  triesAboard: 1.5,
};

/** A vehicle that is out of the chase, or one more that is in it. */
const VEHICLE = 4;
/** Someone of the quarry's who boards a pursuer is left behind. */
const LEFT_BEHIND = 0.5;
/** A passenger who is out of action. */
const PASSENGER = 0.5;
/** What losing the trail adds to the ground that is lost. */
const LOST_TRAIL = 1.5;
/** Below this condition, mending is no more urgent. */
const DIRE_CONDITION = 0.25;

export const worthsOf = ({ scenes }: Ruleset): Worths => ({ ...USUAL_WORTHS, ...scenes?.worths });

/** What the ruleset's own pick is worth to whoever would give it up. */
export function worthOfUsual(worths: Worths, pick: Option | undefined, isDriving: boolean): number {
  if (!pick || pick.id === 'wait') return 0;
  const plain = isDriving ? worths.driving : worths.help;
  return pick.target ? Math.max(plain, worths.hit * (pick.chance?.() ?? 0.5)) : plain;
}

class Weighing {
  private readonly side: Side;
  private readonly worths: Worths;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly move: Move,
  ) {
    this.side = sideOf(move.vehicle, move.crew);
    this.worths = worthsOf(ruleset);
  }

  attempt({ difficulty, success, failure }: Attempt, roller = this.move.crew): number {
    const chance = difficulty ? plainCheck(this.ruleset, { ...this.move, crew: roller }, difficulty).chance() : 1;
    return chance * this.result(success) + (1 - chance) * this.result(failure);
  }

  private result(result: Result | undefined): number {
    if (!result) return 0;
    const { vehicle, crew, target, person } = this.move;
    const { gain, edits = [], boards, stops, mends, fells, next } = result;
    const hazard = hazardOf(this.move, result);
    return sum([
      gain ? this.ground(gain) : 0,
      hazard ? this.hazard(hazard) : 0,
      ...edits.map((edit) => this.edit(edit)),
      boards ? this.aboard(target, crew) - (this.side === 'quarry' ? LEFT_BEHIND : 0) : 0,
      stops ? this.harm(vehicle, VEHICLE) : 0,
      mends ? this.mending(mends) : 0,
      fells === 'actor' ? -PASSENGER : 0,
      fells === 'person' && person ? this.aboard(vehicle, person) : 0,
      next ? this.attempt(next, rollerOf(this.move, next.by)) : 0,
    ]);
  }

  /** What it is worth to someone's own side that they are aboard a vehicle of the other. */
  private aboard(vehicle: Vehicle, person: CrewMember): number {
    const crew = { ...person, boarder: true };
    const asBoarder = new Weighing(this.ruleset, { ...this.move, vehicle, crew, target: vehicle });
    return this.worths.triesAboard * asBoarder.attempt(SEIZING);
  }

  /** Harm to a vehicle counts against its side. A pursuer counts as its share of the pack, and an escort as half. */
  private harm(vehicle: Vehicle, amount: number): number {
    const isOfItsPack = ({ follows, status }: Vehicle): boolean => follows === vehicle.follows && status === 'running';
    const pack = vehicle.side === 'pursuer' ? this.move.state.vehicles.filter(isOfItsPack).length : 1;
    const share = vehicle.escorts === undefined ? 1 / Math.max(1, pack) : 1 / 2;
    return (vehicle.side === this.side ? -amount : amount) * share;
  }

  private ground(steps: number): number {
    const { ruleset, move, worths } = this;
    const { level, span } = gapSpan(ruleset, move.state);
    const step = stepOf(ruleset, move.state);
    const lost = shiftsOf(ruleset, move, steps).map(({ pursuer, by }) => {
      const losesTrail = pursuer.gap + by > level + span;
      return this.harm(pursuer, by / step + (losesTrail ? LOST_TRAIL : 0));
    });
    return worths.step * sum(lost);
  }

  private hazard({ vehicle: id, difficulty = 'normal' }: Hazard): number {
    const { ruleset, move, worths } = this;
    if (!own(ruleset.procedures, 'hazard')) return 0;
    const riskTo = (vehicle: Vehicle): number =>
      1 - plainCheck(ruleset, { ...move, vehicle, crew: driverOf(vehicle) }, difficulty).chance();
    return sum(
      vehiclesMeeting(move.state.vehicles, id).map((vehicle) => this.harm(vehicle, worths.mishap * riskTo(vehicle))),
    );
  }

  private mending(share: number): number {
    const condition = conditionOf(this.ruleset, 'vehicle', this.move.vehicle.stats);
    return (this.worths.soundness * Math.min(share, 1 - condition)) / Math.max(DIRE_CONDITION, condition);
  }

  private edit(edit: Edit): number {
    const favouring = (side: Side, amount: number): number => (side === this.side ? amount : -amount);
    if (edit.type === 'call')
      return edit.outcome ? favouring(edit.outcome === 'escaped' ? 'quarry' : 'pursuer', VEHICLE) : 0;
    if (edit.type === 'add-vehicle') return favouring(edit.vehicle.side, VEHICLE / 2);
    if (edit.type !== 'vehicle' && edit.type !== 'remove-vehicle') return 0;
    const vehicle = this.move.state.vehicles.find(({ id, status }) => id === edit.vehicle && status === 'running');
    if (!vehicle) return 0;
    if (edit.type === 'remove-vehicle') return this.harm(vehicle, VEHICLE);
    if (edit.status && edit.status !== 'running')
      return this.harm(vehicle, edit.status === 'escaped' ? -VEHICLE : VEHICLE);
    const { ruleset, move, worths } = this;
    const condition = conditionOf(ruleset, 'vehicle', vehicle.stats);
    const widening = edit.gap === undefined ? 0 : resolveGap(ruleset, move.state, edit.gap) - (vehicle.gap ?? 0);
    const damage = condition - (edit.condition ?? condition);
    return this.harm(vehicle, worths.soundness * damage + (worths.step * widening) / stepOf(ruleset, move.state));
  }
}

export const worthOfAttempt = (ruleset: Ruleset, move: Move, attempt: Attempt): number =>
  new Weighing(ruleset, move).attempt(attempt);
