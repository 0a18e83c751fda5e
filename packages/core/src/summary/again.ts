import type { Chase } from '../chase/chase';
import { GROUPS } from '../chase/seating';
import { liveChaseOf } from '../chase/start';
import { rewound } from '../history/reopen';
import { parseEdit } from '../input/edit-schema';
import { knownIds } from '../input/names';
import { conditionOf, conditionScale, currentFields } from '../input/portable';
import { schemasOf } from '../input/ruleset-schemas';
import type { Edit } from '../model/edits';
import { sameJson } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { ChaseState } from '../model/state';
import { applyEdit } from '../referee/edit';
import { isRefusal } from '../referee/later';
import { openingOf } from '../referee/scenario';
import { scenarioAt, specOf, standInFor, withoutUnfitCues } from '../referee/scenario-at';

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

/**
 * The scenario to play a chase again from: the one that it was `started` from, or else its earliest state, with the
 * seats and with what the referee has set since.
 */
export function scenarioAgain(chase: Chase, started?: Scenario): Scenario {
  const { ruleset, past, open } = liveChaseOf(chase).timeline;
  const rounds = [...past.slice(past.findLastIndex(({ switched }) => switched) + 1), open.record];
  const earliest = rewound(ruleset, rounds[0] ?? open.record, 'history.rounds[0]').state;
  const written = started ?? withoutUnfitCues(ruleset, scenarioAt(ruleset, earliest)).scenario;
  const { scenario, state: opening } = openingOf(ruleset, written);
  let state = opening;
  let hasBegun = earliest.round > 1;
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
  const changed = (['roundLimit', 'road', 'goal', 'scene', 'options'] as const).filter(
    (field) => !sameJson(state[field], opening[field]),
  );
  const vehicles = state.vehicles.map((vehicle) => {
    const place = opening.vehicles.findIndex((first) => sameJson(first, vehicle));
    return scenario.vehicles[place] ?? specOf(vehicle);
  });
  const ids = knownIds({ ...state, departed: [] });
  const [manual, auto] = [chase.manual, chase.auto].map((list) =>
    list.filter((id) => ids.has(id) || GROUPS.includes(id)),
  );
  const settings = Object.fromEntries(changed.map((field) => [field, state[field]]));
  const again = JSON.stringify({
    ...scenario,
    ruleset: ruleset.id,
    ...settings,
    vehicles: [...vehicles, ...standInFor(state)],
    manual,
    auto,
  });
  return withoutUnfitCues(ruleset, JSON.parse(again)).scenario;
}
