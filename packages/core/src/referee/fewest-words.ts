// A scenario that was made from a chase spells out every stat, so its kinds and skills no longer decide anything. A form
// needs the opposite: the portable words, and only those stats that the words do not give.
import { callRuleset, isChaseError } from '../errors';
import { Builder } from '../input/build';
import { SCENARIO } from '../input/validate';
import type { Stats } from '../model/game';
import { asJson, sameJson } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { CrewSpec, VehicleSpec } from '../model/specs';
import type { Setting } from '../model/state';
import { buildSetting, buildState } from './scenario';

/** The stats that `resolve` gets wrong from some that are given. If it refuses those, that is all of them. */
function missesOf(wanted: Stats, given: Stats, resolve: (given: Stats) => Stats): string[] {
  try {
    const resolved = resolve(asJson(given));
    return Object.keys({ ...wanted, ...resolved }).filter((stat) => !sameJson(wanted[stat], resolved[stat]));
  } catch (error) {
    if (isChaseError(error)) return Object.keys(wanted);
    throw error;
  }
}

/** Drops each stat that `resolve` gives anyway. It goes backwards, so that a current value goes before its maximum. */
function fewestStats(wanted: Stats, resolve: (given: Stats) => Stats): Stats {
  let given = wanted;
  let misses = missesOf(wanted, given, resolve);
  let count: number;
  // One stat may be needed only for as long as another is given.
  do {
    count = Object.keys(given).length;
    for (const stat of Object.keys(given).reverse()) {
      const { [stat]: _, ...others } = given;
      const missesWithout = missesOf(wanted, others, resolve);
      if (missesWithout.every((miss) => miss !== stat && misses.includes(miss)))
        [given, misses] = [others, missesWithout];
    }
  } while (Object.keys(given).length < count);
  return given;
}

function personInFewestWords(builder: Builder, { stats = {}, weapon, ...words }: CrewSpec): CrewSpec {
  const resolve = (given: Stats): Stats =>
    builder.person({ ...words, stats: given }, { id: '' }, 0, new Set(), '').stats;
  const person = { ...words, stats: fewestStats(stats, resolve) };
  if (!weapon || typeof weapon === 'string') return { ...person, ...(weapon && { weapon }) };
  const kind = weapon.kind ? { kind: weapon.kind } : {};
  const own = fewestStats(weapon, (given) => builder.weapon({ ...given, ...kind }, '') ?? {});
  return { ...person, weapon: { ...kind, ...own } };
}

function vehicleInFewestWords(ruleset: Ruleset, setting: Setting, full: VehicleSpec): VehicleSpec {
  const builder = new Builder(ruleset, SCENARIO);
  const build = (spec: VehicleSpec): ReturnType<Builder['vehicle']> => builder.vehicle(asJson(spec), setting, '', '');
  const wanted = build(full);
  const isEnough = (spec: VehicleSpec): boolean => sameJson(build(spec), wanted);
  const { prepared: _, ...unprepared } = full;
  const stats = fewestStats(wanted.stats, (given) => build({ ...unprepared, stats: given }).stats);
  const crew = (full.crew ?? [{}]).map((person) => personInFewestWords(builder, person));
  let spec =
    [
      { ...unprepared, stats, crew },
      { ...full, crew },
    ].find(isEnough) ?? full;
  // A status that the stats bring about is left out, so that mending the stats mends it too.
  for (const [seat, { status: __, ...person }] of crew.entries()) {
    const shorter = { ...spec, crew: (spec.crew ?? crew).with(seat, person) };
    if (isEnough(shorter)) spec = shorter;
  }
  const { status: ___, ...shortest } = spec;
  return (spec.crew?.length ?? 1) > 0 && isEnough(shortest) ? shortest : spec;
}

/** The same chase, with no stat or status that its portable words would give anyway. Written vehicles stay as they are. */
export function inFewestWords(ruleset: Ruleset, scenario: Scenario): Scenario {
  const opening = buildState(ruleset, asJson(scenario));
  return callRuleset(ruleset, () => {
    const fewestOf = (part: keyof Setting): Stats =>
      fewestStats(opening[part], (given) => buildSetting(ruleset, { ...scenario, [part]: given })[part]);
    const vehicles = scenario.vehicles.map((spec) =>
      spec.prepared ? vehicleInFewestWords(ruleset, opening, spec) : spec,
    );
    return asJson({ ...scenario, scene: fewestOf('scene'), options: fewestOf('options'), vehicles });
  });
}
