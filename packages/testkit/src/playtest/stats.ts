import {
  type CrewSpec,
  clamp,
  isChaseError,
  type JsonSchema,
  parseScenario,
  type Ruleset,
  type Scenario,
  type Side,
  SKILLS,
  type Stats,
  startChase,
  type Vehicle,
  type VehicleSpec,
} from '@chasekit/core';
import { schemasOf } from '@chasekit/core/forms';
import type { Matchup } from './matchups';
import { type Baseline, type Gain, gainOver, isClear, runTrial } from './trial';

/** What it did for a side to have one stat bettered. `stat` is `skill`, or such as `vehicle.armor`. */
export type StatResult = { readonly side: Side; readonly stat: string } & Gain;

type Change = (spec: VehicleSpec, built: Vehicle) => VehicleSpec;

/** By half, so that the effect stands out from the dice. */
function bettered(
  stats: Stats,
  name: string,
  { better, minimum = 0, maximum = Number.POSITIVE_INFINITY }: JsonSchema,
): Stats {
  const value = stats[name];
  if (typeof value !== 'number') return {};
  const step = Math.max(value === 0 ? 2 : 1, Math.round(Math.abs(value) / 2));
  const improved = clamp(value + (better === 'lower' ? -step : step), minimum, maximum);
  return improved === value ? {} : { [name]: improved };
}

const eachPerson =
  (change: (spec: CrewSpec, built: Vehicle['crew'][number]) => CrewSpec): Change =>
  (spec, { crew }) => ({ ...spec, crew: crew.map((built, seat) => change(spec.crew?.[seat] ?? {}, built)) });

const raiseSkill = eachPerson((spec, { skill }) => ({ ...spec, skill: SKILLS[SKILLS.indexOf(skill) + 1] ?? skill }));

function statChanges(ruleset: Ruleset): [string, Change][] {
  const numbersIn = (part: 'vehicle' | 'crew' | 'weapon'): [string, JsonSchema][] =>
    Object.entries(schemasOf(ruleset)[part].properties ?? {}).filter(
      ([, { type, readOnly, currentOf, better }]) =>
        (type === 'integer' || type === 'number') && !readOnly && !currentOf && better !== 'neither',
    );
  // A place on a track is where a vehicle is, and not how good it is.
  const ofVehicle = numbersIn('vehicle').filter(([name]) => name !== ruleset.track?.stat);
  return [
    ...ofVehicle.map(([name, field]): [string, Change] => [
      `vehicle.${name}`,
      (spec, { kind, stats }) => ({ ...spec, kind, stats: { ...spec.stats, ...bettered(stats, name, field) } }),
    ]),
    ...numbersIn('crew').map(([name, field]): [string, Change] => [
      `crew.${name}`,
      eachPerson((spec, { stats }) => ({ ...spec, stats: { ...spec.stats, ...bettered(stats, name, field) } })),
    ]),
    ...numbersIn('weapon').map(([name, field]): [string, Change] => [
      `weapon.${name}`,
      eachPerson((spec, { weapon }) =>
        weapon ? { ...spec, weapon: { ...weapon, ...bettered(weapon, name, field) } } : spec,
      ),
    ]),
  ];
}

/** Betters each side's skill and, if the matchup is one for that, each of its numeric stats. */
export function tryStats(ruleset: Ruleset, { scenario, probesStats }: Matchup, baseline: Baseline): StatResult[] {
  const { vehicles } = startChase(ruleset, scenario).state;
  const statsIn = (changed: Scenario): string =>
    JSON.stringify(
      startChase(ruleset, changed).state.vehicles.map(({ stats, crew }) => [
        stats,
        crew.map((one) => [one.stats, one.weapon]),
      ]),
    );
  const usual = statsIn(scenario);
  const changedBy = (change: Change, side: Side): Scenario | undefined => {
    const specs = scenario.vehicles.map((spec, place) =>
      spec.side === side && vehicles[place] ? change(spec, vehicles[place]) : spec,
    );
    try {
      const changed = parseScenario(ruleset, { ...scenario, vehicles: specs });
      return statsIn(changed) === usual ? undefined : changed;
    } catch (error) {
      if (isChaseError(error, 'invalid-scenario')) return undefined;
      throw error;
    }
  };
  const changes: [string, Change][] = [['skill', raiseSkill], ...(probesStats ? statChanges(ruleset) : [])];
  return changes.flatMap(([stat, change]) =>
    (['quarry', 'pursuer'] as const).flatMap((side) => {
      const changed = changedBy(change, side);
      if (!changed) return [];
      const first = gainOver(baseline.onSearch, runTrial(ruleset, changed, baseline.search), side);
      const isSettled = first.error === 0 || (first.gain > 0 && isClear(first));
      return {
        side,
        stat,
        ...(isSettled ? first : gainOver(baseline.onConfirm, runTrial(ruleset, changed, baseline.confirm), side)),
      };
    }),
  );
}
