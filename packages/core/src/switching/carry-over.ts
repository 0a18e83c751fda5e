import { callRuleset } from '../errors';
import { Builder } from '../input/build';
import { fillAndCheckState } from '../input/consistency';
import { refuseIfAny, SCENARIO } from '../input/validate';
import type { Standing } from '../model/cast';
import { asJson, deepFreeze } from '../model/json';
import { areRelated } from '../model/lineage';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { buildState } from '../referee/scenario';
import { convertState } from './convert';
import { firstStoodUnder } from './first-stood';
import { allFractionsOf, type Fractions, roundingBetween, unrounded } from './fractions';
import { portableVehicle } from './portable-specs';
import { carryWhole } from './refit';
import { restore } from './restore';
import { lastInGameOf, lastUnder, type SetAside } from './set-aside';

type Arrival = Standing & { readonly notes: readonly string[] };

function toOtherGame(from: Ruleset, to: Ruleset, present: Standing, fractions: Fractions, earlier?: Arrival): Arrival {
  const { scenario, notes } = convertState(from, to, present.state, fractions);
  const { round, outcome, played, due, tries, reason, departed, secretMarks } = present.state;
  const progress = asJson({ round, outcome, played, due, tries, reason, departed, secretMarks });
  const state: ChaseState = Object.assign(buildState(to, scenario), deepFreeze(progress));
  const builder = new Builder(to, SCENARIO);
  const left = present.cast.left.map((vehicle) =>
    builder.vehicle(portableVehicle(to, state, vehicle, fractions), state, '', ''),
  );
  const converted = { state, cast: { first: [], left } };
  const arrived = earlier ? restore(to, converted, earlier, fractions) : { ...converted, notes: [] };
  const first = firstStoodUnder(to, present.cast.first, arrived, fractions, earlier?.cast.first);
  return {
    state: arrived.state,
    cast: { ...arrived.cast, first },
    notes: [...notes, ...(earlier?.notes ?? []), ...arrived.notes],
  };
}

/** How things stand under other rules, with notes of what did not carry over. `setAside` has the oldest first. */
export const carryOver = (
  from: Ruleset,
  to: Ruleset,
  present: Standing,
  setAside: readonly SetAside[],
): Arrival & Pick<SetAside, 'rounding'> =>
  callRuleset(to, () => {
    const fractions = unrounded(allFractionsOf(from, present), setAside.at(-1)?.rounding ?? []);
    const arrival = areRelated(from, to)
      ? carryWhole(from, to, present, lastUnder(to, setAside))
      : toOtherGame(from, to, present, fractions, lastInGameOf(to, setAside, present.state.played));
    refuseIfAny(SCENARIO, fillAndCheckState(to, arrival.state));
    return { ...arrival, rounding: roundingBetween(fractions, allFractionsOf(to, arrival)) };
  });
