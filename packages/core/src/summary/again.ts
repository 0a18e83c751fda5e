import type { Chase } from '../chase/chase';
import { GROUPS } from '../chase/seating';
import { liveChaseOf } from '../chase/start';
import type { RoundRecord } from '../history/record';
import { rewound } from '../history/reopen';
import type { Timeline } from '../history/timeline';
import { parseEdit } from '../input/edit-schema';
import { knownIds } from '../input/names';
import { conditionOf, conditionScale, currentFields } from '../input/portable';
import { schemasOf } from '../input/ruleset-schemas';
import { openingCast } from '../model/cast';
import type { Edit } from '../model/edits';
import { sameJson } from '../model/json';
import { readsFilesOf, stampOf } from '../model/lineage';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { ChaseState } from '../model/state';
import { applyEdit } from '../referee/edit';
import { isRefusal } from '../referee/later';
import { openingOf } from '../referee/scenario';
import { scenarioAt, specOf, standInFor, withoutUnfitCues } from '../referee/scenario-at';
import { carryOver } from '../switching/carry-over';
import { convertScenario } from '../switching/convert';
import type { SetAside } from '../switching/set-aside';

/** What is left of an edit made in play once all that merely happened, such as damage and lost ground, is taken out. */
function lastingPart(ruleset: Ruleset, state: ChaseState, edit: Edit): Edit | undefined {
  if (edit.type === 'modifier') return edit.until === 'removed' ? edit : undefined;
  if (edit.type !== 'vehicle' && edit.type !== 'crew')
    return ['scene', 'options', 'goal', 'round-limit', 'add-vehicle', 'add-crew', 'remove-modifier'].includes(edit.type)
      ? edit
      : undefined;
  const id = edit.type === 'vehicle' ? edit.vehicle : edit.crew;
  const before = state.vehicles.flatMap((vehicle) => [vehicle, ...vehicle.crew]).find((one) => one.id === id);
  const passing = currentFields(schemasOf(ruleset)[edit.type]).map(([current]) => current);
  const isHarm = (stat: string, value: unknown): boolean =>
    !currentFields(schemasOf(ruleset)[edit.type]).flat().includes(stat) &&
    conditionOf(ruleset, edit.type, { ...before?.stats, [stat]: value }) !==
      conditionOf(ruleset, edit.type, { ...before?.stats });
  const stats = Object.fromEntries(
    Object.entries(edit.stats ?? {}).filter(([stat, value]) => !passing.includes(stat) && !isHarm(stat, value)),
  );
  const condition =
    before && conditionScale(ruleset, edit.type) ? { condition: conditionOf(ruleset, edit.type, before.stats) } : {};
  const { status: _, condition: __, ...kept } = edit;
  if (kept.type === 'crew') return { ...kept, stats, ...condition };
  return { type: 'vehicle', vehicle: id, ...(kept.name && { name: kept.name }), stats, ...condition };
}

/** Rounds that were played one after another under one ruleset. */
interface Stint {
  readonly ruleset: Ruleset;
  readonly rounds: [RoundRecord, ...RoundRecord[]];
}

/** The stints of a chase, from the first whose rules are at hand. */
function stintsOf({ ruleset, past, open, wordings }: Timeline): [Stint, ...Stint[]] {
  const stints: [Stint, ...Stint[]] = [{ ruleset, rounds: [open.record] }];
  for (const record of past.toReversed()) {
    const earlier = wordings.find((one) => one.ruleset.id === record.rules.id)?.ruleset;
    if (!record.switched) stints[0].rounds.unshift(record);
    else if (earlier) stints.unshift({ ruleset: earlier, rounds: [record] });
    else break;
  }
  return stints;
}

/** An opening state with the referee's edits of some rounds: whole until the chase has begun, and then what lasts. */
function withEdits({ ruleset, rounds }: Stint, opening: ChaseState, hadBegun: boolean): ChaseState {
  let state = opening;
  let hasBegun = hadBegun;
  for (const entry of rounds.flatMap(({ answers }) => answers)) {
    hasBegun ||= entry.type === 'round';
    if (entry.type !== 'edit') continue;
    try {
      const made = parseEdit(ruleset, entry.edit);
      const edit = hasBegun ? lastingPart(ruleset, state, made) : made;
      if (edit) state = applyEdit(ruleset, state, edit).state;
    } catch (error) {
      // It was about someone who arrives later.
      if (!isRefusal(error)) throw error;
    }
  }
  return state;
}

/** A scenario that starts from some state, in the words of a `written` one wherever those still hold. */
function rewritten(ruleset: Ruleset, written: Scenario, state: ChaseState): Scenario {
  const { scenario, state: opening } = openingOf(ruleset, written);
  const changed = (['roundLimit', 'road', 'goal', 'scene', 'options'] as const).filter(
    (field) => !sameJson(state[field], opening[field]),
  );
  const vehicles = state.vehicles.map((vehicle) => {
    const place = opening.vehicles.findIndex((first) => sameJson(first, vehicle));
    return scenario.vehicles[place] ?? specOf(vehicle);
  });
  const settings = Object.fromEntries(changed.map((field) => [field, state[field]]));
  const whole = { ...scenario, ruleset: ruleset.id, ...settings, vehicles: [...vehicles, ...standInFor(state)] };
  return withoutUnfitCues(ruleset, JSON.parse(JSON.stringify(whole))).scenario;
}

/**
 * The scenario to play a chase again from, in its present rules: the one that it was `started` from, or else its earliest
 * state, with the seats and with what the referee has set since. It goes through each switch of rules as the chase did.
 */
export function scenarioAgain(chase: Chase, started?: Scenario): Scenario {
  const stints = stintsOf(liveChaseOf(chase).timeline);
  const named = started?.ruleset;
  const start = stints.findIndex(({ ruleset }) => started && (named === undefined || readsFilesOf(ruleset, named)));
  const [first = stints[0], ...later] = stints.slice(Math.max(0, start));
  let { ruleset } = first;
  const earliest = rewound(ruleset, first.rounds[0], 'history.rounds[0]').state;
  // Seats come last, as they may name those whom an edit brings in.
  const { manual: _, auto: __, ...opened } = (start >= 0 && started) || scenarioAt(ruleset, earliest);
  const written = withoutUnfitCues(ruleset, opened).scenario;
  let hasBegun = earliest.round > 1;
  let state = withEdits(first, openingOf(ruleset, written).state, hasBegun);
  let scenario = rewritten(ruleset, written, state);

  const setAside: SetAside[] = [];
  const lastUnder = new Map<string, Scenario>();
  for (const [place, stint] of later.entries()) {
    hasBegun ||= (later[place - 1] ?? first).rounds.some(({ answers }) => answers.some(({ type }) => type === 'round'));
    const standing = { state, cast: openingCast(state) };
    const carried = carryOver(ruleset, stint.ruleset, standing, setAside);
    setAside.push({ ...standing, rules: stampOf(ruleset), rounding: carried.rounding });
    lastUnder.set(ruleset.id, scenario);
    const converted = lastUnder.get(stint.ruleset.id) ?? convertScenario(ruleset, stint.ruleset, scenario).scenario;
    ruleset = stint.ruleset;
    state = withEdits(stint, carried.state, hasBegun);
    scenario = rewritten(ruleset, converted, state);
  }

  const ids = knownIds(openingOf(ruleset, scenario).state);
  const seatsIn = (list: readonly string[]): string[] => list.filter((id) => ids.has(id) || GROUPS.includes(id));
  return { ...scenario, manual: seatsIn(chase.manual), auto: seatsIn(chase.auto) };
}
