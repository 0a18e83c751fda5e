import { quote } from '../hints';
import { conditionOf, gapSpan, resolveGap } from '../input/portable';
import { badField, SCENARIO } from '../input/validate';
import { cuesToCome } from '../model/cues';
import type { Cue, Trigger } from '../model/edits';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState, Setting, Vehicle } from '../model/state';
import { lookUp } from './lookup';

/** Refuses a trigger about someone who is not among the vehicles and people of a state. */
export function assertCanHold({ vehicles }: ChaseState, { vehicle, crew, gap }: Trigger, path: string): void {
  if (crew !== undefined)
    lookUp(
      SCENARIO,
      `${path}.crew`,
      crew,
      vehicles.flatMap((one) => one.crew),
    );
  if (vehicle === undefined) return;
  const { side } = lookUp(SCENARIO, `${path}.vehicle`, vehicle, vehicles);
  if (gap !== undefined && side === 'quarry')
    throw badField(SCENARIO, `${path}.vehicle`, `is ${quote(vehicle)}, a quarry, but only a pursuer has a gap`);
}

const gapMeant = (ruleset: Ruleset, setting: Setting, gap: NonNullable<Trigger['gap']>): number =>
  gap === 'alongside' ? gapSpan(ruleset, setting).level : resolveGap(ruleset, setting, gap);

function holdsOf(ruleset: Ruleset, state: ChaseState, vehicle: Vehicle, { status, gap, condition }: Trigger): boolean {
  if (status !== undefined) return status === 'out' ? vehicle.status !== 'running' : vehicle.status === status;
  if (gap !== undefined)
    return vehicle.side === 'pursuer' && vehicle.status === 'running' && vehicle.gap <= gapMeant(ruleset, state, gap);
  return vehicle.status === 'wrecked' || conditionOf(ruleset, 'vehicle', vehicle.stats) <= (condition ?? 0);
}

/** Of someone who has yet to arrive, nothing holds. A vehicle that the referee has removed is out. */
function holds(ruleset: Ruleset, state: ChaseState, trigger: Trigger): boolean {
  const { vehicles, departed = [] } = state;
  if (trigger.crew !== undefined)
    return vehicles.some(({ crew }) => crew.some(({ id, status }) => id === trigger.crew && status === 'out'));
  const vehicle = vehicles.find(({ id }) => id === trigger.vehicle);
  if (vehicle) return holdsOf(ruleset, state, vehicle, trigger);
  return trigger.status === 'out' && departed.some(({ id }) => id === trigger.vehicle);
}

/** The cues that are due, with those whose triggers have just come to hold. */
export function dueCues(ruleset: Ruleset, state: ChaseState): NonNullable<ChaseState['due']> {
  const { due = [], round } = state;
  const isNew = ([place, { when }]: [number, Cue]): boolean =>
    when !== undefined && !due.some(({ cue }) => cue === place) && holds(ruleset, state, when);
  const added = cuesToCome(state)
    .filter(isNew)
    .map(([cue, { after = 0 }]) => ({ cue, round: round + after }));
  return added.length > 0 ? [...due, ...added].sort((one, other) => one.cue - other.cue) : due;
}
