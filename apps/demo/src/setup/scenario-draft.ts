// The draft of a whole scenario: how it gets into the form, and out of it.
import {
  type ChaseState,
  type Ruleset,
  type Scenario,
  STANDING_ACTIONS,
  STOCK_ACTIONS,
  type Stats,
} from '@chasekit/core';
import { inFewestWords, previewOf } from '@chasekit/core/forms';
import { fieldsOf, withoutBlanks } from '../forms/values';
import { entrantsOf } from '../table/entrants';
import { hasPlayer, type Seated, usualAuto, withoutVehicle, withVehicle } from '../table/seats';
import { crewIn, listIn, vehicleFrom } from './draft';

/** Those that a scenario has to name. */
export const OPTIONAL_ACTIONS = STOCK_ACTIONS.filter((id) => !STANDING_ACTIONS.includes(id));

export const NEW_CHASE: Scenario = {
  name: 'A new chase',
  vehicles: [
    { id: 'quarry', side: 'quarry', name: 'Sports car', kind: 'sports-car', crew: [{ player: true }] },
    { id: 'pursuer', side: 'pursuer', name: 'Family car', kind: 'family-car' },
  ],
  actions: OPTIONAL_ACTIONS.map((id) => ({ id })),
};

export function draftOf(ruleset: Ruleset, scenario: Scenario): Stats {
  // Seats that merely follow from who is a player go on doing so.
  const isUsual = String(scenario.auto) === String(usualAuto(entrantsOf(scenario)));
  return { ...inFewestWords(ruleset, scenario), auto: isUsual ? undefined : scenario.auto };
}

/** A draft with each of its vehicles changed, those that arrive later too. */
function withEntrants(draft: Stats, change: (vehicle: Stats) => Stats): Stats {
  const inSteps = (steps: Stats): Stats => {
    const inEdit = (edit: Stats): Stats =>
      edit.type === 'add-vehicle' ? { ...edit, vehicle: change(fieldsOf(edit.vehicle)) } : edit;
    return steps.edits ? { ...steps, edits: listIn(steps.edits).map(inEdit) } : steps;
  };
  return {
    ...draft,
    vehicles: listIn(draft.vehicles).map(change),
    script: listIn(draft.script).map(inSteps),
    actions: listIn(draft.actions).map((action) => ({
      ...action,
      success: inSteps(fieldsOf(action.success)),
      failure: inSteps(fieldsOf(action.failure)),
    })),
  };
}

function entrantsIn(draft: Stats): Stats[] {
  const entrants: Stats[] = [];
  withEntrants(draft, (vehicle) => {
    entrants.push(vehicle);
    return vehicle;
  });
  return entrants;
}

export const idsIn = (draft: Stats): unknown[] =>
  [...entrantsIn(draft).flatMap((vehicle) => [vehicle, ...crewIn(vehicle)]), ...listIn(draft.actions)].map(
    ({ id }) => id,
  );

const seatedIn = (draft: Stats): Seated[] =>
  entrantsIn(draft).map((vehicle) => ({
    id: String(vehicle.id),
    side: String(vehicle.side),
    crew: crewIn(vehicle).map(({ id, player }) => ({ id: String(id), player: player === true })),
  }));

/** A changed draft, in which a vehicle that has just gained or lost its players leaves or joins the built-in driver. */
export function withSeatsFollowing(before: Stats, after: Stats): Stats {
  if (!Array.isArray(after.auto)) return after;
  const [were, are] = [seatedIn(before), seatedIn(after)];
  let auto: string[] = after.auto;
  for (const vehicle of are) {
    if (were.some((was) => was.id === vehicle.id && hasPlayer(was) === hasPlayer(vehicle))) continue;
    auto = hasPlayer(vehicle) ? withoutVehicle(auto, vehicle, are) : withVehicle(auto, vehicle);
  }
  return { ...after, auto };
}

/** A draft as core takes it, without the seats of those that are gone. */
export function scenarioIn(draft: Stats): Stats {
  const known = [...idsIn(draft), 'all', 'quarries', 'pursuers'];
  const seats = (list: unknown): unknown => (Array.isArray(list) ? list.filter((id) => known.includes(id)) : undefined);
  const { script, actions, ...rest } = withEntrants(draft, vehicleFrom);
  return withoutBlanks({
    ...rest,
    script: listIn(script).length > 0 ? script : undefined,
    actions: listIn(actions).length > 0 ? actions : undefined,
    auto: seats(draft.auto),
    manual: seats(draft.manual),
  });
}

/** How a draft would start, were everyone there from the first. */
export function previewOfDraft(ruleset: Ruleset, draft: Stats): ChaseState | undefined {
  const { road, goal, scene, options, roundLimit } = draft;
  const vehicles = entrantsIn(draft).map((vehicle) => vehicleFrom({ ...vehicle, crew: crewIn(vehicle) }));
  return previewOf(ruleset, withoutBlanks({ road, goal, scene, options, roundLimit, vehicles }));
}
