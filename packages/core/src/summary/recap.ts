import type { Chase } from '../chase/chase';
import { type NetChange, netOf, statChangesIn } from '../history/net-changes';
import { settle } from '../input/build';
import { conditionOf } from '../input/portable';
import { copyVehicle } from '../model/copy-state';
import type { Game } from '../model/game';
import { asJson } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { VehicleSpec } from '../model/specs';
import type { ChaseState, CrewMember, Vehicle } from '../model/state';
import type { Outcome, Side, Status } from '../model/words';
import { clamp } from '../rules/ranking';

/** What became of a vehicle or a person. One that the referee removed has `left`, and no condition. */
export interface Account<Fate> extends Pick<CrewMember, 'id' | 'name' | 'meta'> {
  readonly status: Fate | 'left';
  /** From 0 to 1, which is unharmed. */
  readonly condition?: number;
  /** Every stat that ended otherwise than it began, the rules' own bookkeeping too. An unset one is `null`. */
  readonly changes: readonly Omit<NetChange, 'id'>[];
}

/** How a chase ended, or stands so far. */
export interface Recap {
  readonly outcome: Outcome | null;
  readonly rounds: number;
  readonly vehicles: readonly (Account<Status> & {
    readonly side?: Side;
    readonly crew: readonly Account<CrewMember['status']>[];
  })[];
}

/** Everyone's fate and net changes under the present rules, for writing back to sheets. */
export function recap(chase: Chase): Recap {
  const { ruleset, state } = chase;
  const { changes: before = [], round } = chase.save({ history: false });
  const net = netOf([...before, ...statChangesIn(chase.log.filter(({ n }) => n > round.eventsBefore))]);
  const identity = ({ id, name, meta }: Pick<Vehicle, 'id' | 'name' | 'meta'>): Omit<Account<never>, 'status'> => ({
    id,
    name,
    ...(meta !== undefined && { meta }),
    changes: net.flatMap(({ id: owner, ...change }) => (owner === id ? change : [])),
  });
  const leftFrom = (carrier: string | undefined): Account<never>[] =>
    (state.departed ?? [])
      .filter(({ vehicle }) => vehicle === carrier)
      .map((gone) => ({ ...identity(gone), status: 'left' }));
  const present = state.vehicles.map((vehicle) => ({
    ...identity(vehicle),
    side: vehicle.side,
    status: vehicle.status,
    condition: conditionOf(ruleset, 'vehicle', vehicle.stats),
    crew: [
      ...vehicle.crew.map((person) => ({
        ...identity(person),
        status: person.status,
        condition: conditionOf(ruleset, 'crew', person.stats),
      })),
      ...leftFrom(vehicle.id),
    ],
  }));
  const gone = leftFrom(undefined).map((vehicle) => ({ ...vehicle, crew: leftFrom(vehicle.id) }));
  return { outcome: state.outcome, rounds: state.round, vehicles: [...present, ...gone] };
}

export function specFrom(ruleset: Ruleset, ended: Vehicle, isOver: boolean): VehicleSpec {
  const vehicle = copyVehicle(ended);
  if (isOver && vehicle.status !== 'wrecked') vehicle.status = 'running';
  settle(ruleset, vehicle);
  const { gap, modifiers, ...spec } = vehicle;
  const lasting = modifiers.filter(({ until }) => until === 'removed' || !isOver);
  const hasLostTouch = ended.status !== vehicle.status;
  return {
    ...spec,
    prepared: true,
    ...(lasting.length > 0 && { modifiers: lasting }),
    ...(gap !== undefined && { gap: hasLostTouch ? 'medium' : clamp(gap, ruleset.gap.min, ruleset.gap.max) }),
  };
}

export function scenarioAt(ruleset: Ruleset, state: ChaseState, isBetweenRounds: boolean): Scenario {
  const { name, roundLimit, road, scene, options, outcome, round } = state;
  const isOver = outcome !== null;
  const played = round - 1;
  const goal = !isOver && state.goal ? { ...state.goal, round: state.goal.round - played } : undefined;
  const script = (isOver ? [] : (state.script ?? []))
    .filter((cue) => cue.round > round || (cue.round === round && isBetweenRounds))
    .map((cue) => ({ ...cue, round: cue.round - played }));
  const vehicles = state.vehicles.map((vehicle) => specFrom(ruleset, vehicle, isOver));
  return asJson({
    ruleset: ruleset.id,
    name,
    roundLimit,
    ...(road && { road }),
    ...(goal && { goal }),
    scene,
    options,
    vehicles,
    ...(script.length > 0 && { script }),
  });
}

/**
 * A scenario that starts from a chase's present stats. After the end it is the next chase: whatever can run does, and
 * the goal and the cues are gone. Before the end it keeps those to come, counted from round 1.
 */
export function scenarioFrom<G extends Game>(chase: Chase<G>): Scenario<G>;
export function scenarioFrom({ ruleset, state, prompt }: Chase): Scenario {
  return scenarioAt(ruleset, state, prompt?.type === 'round');
}
