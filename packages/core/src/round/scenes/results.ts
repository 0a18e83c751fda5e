import { settle } from '../../input/build';
import { conditionOf, conditionScale } from '../../input/portable';
import type { Hazard } from '../../model/edits';
import type { CrewMember } from '../../model/state';
import type { Move } from '../../model/table';
import { knockOut } from '../../rules/crew';
import type { Round } from '../round';
import { shiftsOf } from './ground';
import { plainCheck } from './plain-check';
import type { Attempt, Result } from './stock';

/** Who makes the further roll of a result. */
export function rollerOf({ vehicle, crew, person }: Move, by: 'driver' | 'person' | undefined): CrewMember {
  if (by === 'driver') return vehicle.crew[0] ?? crew;
  return (by === 'person' && person) || crew;
}

export function hazardOf({ vehicle, target }: Move, { hazard, hazardOn }: Result): Hazard | undefined {
  if (!hazard || !hazardOn) return hazard;
  return { ...hazard, vehicle: hazardOn === 'target' ? target.id : vehicle.id };
}

function befall({ ruleset }: Round, move: Move, { tells, boards, stops, mends, fells }: Result): void {
  const { vehicle, crew, target, person, table } = move;
  if (tells) table.emit({ key: `scene.${tells}`, vehicle, crew, values: { person: person?.name }, public: true });
  if (boards && target.status === 'running') table.board(crew, target);
  if (stops && vehicle.status === 'running') vehicle.status = 'stopped';
  if (mends) {
    const condition = conditionOf(ruleset, 'vehicle', vehicle.stats);
    conditionScale(ruleset, 'vehicle')?.write(vehicle.stats, Math.min(1, condition + mends));
  }
  if (fells) knockOut(vehicle, (fells === 'person' && person) || crew);
  if (stops || mends) settle(ruleset, vehicle);
}

/** Rolls for an attempt, and plays all that comes of it. */
export function playAttempt(round: Round, move: Move, attempt: Attempt, roller = move.crew): void {
  const { ruleset, referee } = round;
  const { difficulty, success, failure } = attempt;
  const passed = !difficulty || plainCheck(ruleset, { ...move, crew: roller }, difficulty).roll();
  const result = passed ? success : failure;
  // A roll may have paused, and the referee may then have taken the actor out.
  if (!result || move.crew.status === 'out' || !move.vehicle.crew.includes(move.crew)) return;
  const { say, road, edits, apply, secret, gain = 0, next } = result;
  const hazard = hazardOf(move, result);
  if (say || road || edits || hazard || apply) referee.playInMidRound({ ...result, ...(hazard && { hazard }) });
  referee.keeping(secret, () => {
    befall(round, move, result);
    for (const { pursuer, by } of gain === 0 ? [] : shiftsOf(ruleset, move, gain)) move.table.gain(pursuer, -by);
  });
  if (next) playAttempt(round, move, next, rollerOf(move, next.by));
}
