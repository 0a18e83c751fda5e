import type { Chase } from '../chase/chase';
import { liveChaseOf } from '../chase/start';
import { metaOf } from '../input/build';
import { conditionOf } from '../input/portable';
import { schemasOf } from '../input/ruleset-schemas';
import { latestOf, peopleById, vehiclesById } from '../model/cast';
import { asJson, sameJson } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { CrewMember, Departure, Vehicle } from '../model/state';
import type { Outcome, Side, Status } from '../model/words';
import { changedStats } from '../round/changes';

/** Where one stat began, and where it stands. */
interface StatChange {
  readonly stat: string;
  readonly from: unknown;
  readonly to: unknown;
}

/** What became of a vehicle or a person. One that the referee removed has `left`, and no condition. */
export interface Account<Fate> extends Pick<CrewMember, 'id' | 'name' | 'meta'> {
  readonly status: Fate | 'left';
  /** From 0 to 1, which is unharmed. */
  readonly condition?: number;
  /** Every stat that ended otherwise than it began, the rules' own bookkeeping too. An unset one is `null`. */
  readonly changes: readonly StatChange[];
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

function changesBetween(ruleset: Ruleset, first?: Vehicle | CrewMember, last?: Vehicle | CrewMember): StatChange[] {
  if (!first || !last) return [];
  const schema = schemasOf(ruleset)['weapon' in last ? 'crew' : 'vehicle'];
  const changes = changedStats(schema, first.stats, last.stats).map((stat) => ({
    stat,
    from: first.stats[stat] ?? null,
    to: last.stats[stat] ?? null,
  }));
  const isRearmed = 'weapon' in first && 'weapon' in last && !sameJson(first.weapon, last.weapon);
  return isRearmed ? [...changes, { stat: 'weapon', from: first.weapon, to: last.weapon }] : changes;
}

const everyoneById = (vehicles: readonly Vehicle[]): Map<string, Vehicle | CrewMember> =>
  new Map<string, Vehicle | CrewMember>([...vehiclesById(vehicles), ...peopleById(vehicles)]);

/** Everyone's fate, and how they differ from how they first stood in the present rules, for writing back to sheets. */
export function recap(chase: Chase): Recap {
  const { ruleset, present } = liveChaseOf(chase).timeline;
  const { state, cast } = present;
  const first = everyoneById(cast.first);
  const latest = everyoneById(latestOf(present));
  const accountOf = (owner: Departure): Omit<Account<never>, 'status'> => ({
    id: owner.id,
    name: owner.name,
    ...metaOf(owner),
    changes: asJson(changesBetween(ruleset, first.get(owner.id), latest.get(owner.id))),
  });
  const leftFrom = (carrier: string | undefined): Account<never>[] =>
    (state.departed ?? [])
      .filter(({ vehicle }) => vehicle === carrier)
      .map((gone) => ({ ...accountOf(gone), status: 'left' }));
  const remaining = state.vehicles.map((vehicle) => ({
    ...accountOf(vehicle),
    side: vehicle.side,
    status: vehicle.status,
    condition: conditionOf(ruleset, 'vehicle', vehicle.stats),
    crew: [
      ...vehicle.crew.map((person) => ({
        ...accountOf(person),
        status: person.status,
        condition: conditionOf(ruleset, 'crew', person.stats),
      })),
      ...leftFrom(vehicle.id),
    ],
  }));
  const gone = leftFrom(undefined).map((vehicle) => ({ ...vehicle, crew: leftFrom(vehicle.id) }));
  return { outcome: state.outcome, rounds: state.round, vehicles: [...remaining, ...gone] };
}
