import { callRuleset } from '../errors';
import { Builder } from '../input/build';
import { fillAndCheckState } from '../input/consistency';
import { refuseIfAny, SCENARIO } from '../input/validate';
import type { Standing } from '../model/cast';
import { areRelated, type RulesetStamp } from '../model/lineage';
import type { Ruleset } from '../model/ruleset';
import { buildState } from '../referee/scenario';
import { convertState } from './convert';
import { firstStoodUnder } from './first-stood';
import { allFractionsOf, type Fractions, type Rounding, roundingBetween, unrounded } from './fractions';
import { migrateStanding } from './migrate';
import { portableVehicle } from './portable-specs';
import { carryWhole, refit } from './refit';
import { refitScript } from './refit-script';
import { restore } from './restore';

/** How things stood when a chase was switched away from some rules, and what that switch rounded. */
export interface SetAside extends Standing {
  readonly rules: RulesetStamp;
  readonly rounding: readonly Rounding[];
}

type Arrival = Standing & { readonly notes: readonly string[] };

/** How things stood when the chase was last under this very ruleset. */
function lastUnder(ruleset: Ruleset, setAside: readonly SetAside[]): Standing | undefined {
  const last = setAside.findLast(({ rules }) => rules.id === ruleset.id);
  return last && migrateStanding(ruleset, last, last.rules);
}

/** How things stood when the chase was last in this ruleset's game, under any house rules. */
function lastInGameOf(ruleset: Ruleset, setAside: readonly SetAside[]): Standing | undefined {
  const last = setAside.findLast(({ rules }) => areRelated(rules, ruleset));
  if (!last) return undefined;
  const migrated = migrateStanding(ruleset, last, last.rules);
  const { state, cast } = refit(last.rules, ruleset, migrated, lastUnder(ruleset, setAside));
  return { state: refitScript(ruleset, state).state, cast };
}

function toOtherGame(from: Ruleset, to: Ruleset, present: Standing, fractions: Fractions, earlier?: Standing): Arrival {
  const { scenario, notes } = convertState(from, to, present.state, fractions);
  const { round, outcome, played, departed } = present.state;
  const state = {
    ...buildState(to, scenario),
    round,
    outcome,
    ...(played && { played }),
    ...(departed && { departed }),
  };
  const builder = new Builder(to, SCENARIO);
  const left = present.cast.left.map((vehicle) =>
    builder.vehicle(portableVehicle(to, state, vehicle, fractions), state, '', ''),
  );
  const converted = { state, cast: { first: [], left } };
  const arrived = earlier ? restore(to, converted, earlier, fractions) : { ...converted, notes: [] };
  const first = firstStoodUnder(to, present.cast.first, arrived, fractions, earlier?.cast.first);
  return { state: arrived.state, cast: { ...arrived.cast, first }, notes: [...notes, ...arrived.notes] };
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
      : toOtherGame(from, to, present, fractions, lastInGameOf(to, setAside));
    refuseIfAny(SCENARIO, fillAndCheckState(to, arrival.state));
    return { ...arrival, rounding: roundingBetween(fractions, allFractionsOf(to, arrival)) };
  });
