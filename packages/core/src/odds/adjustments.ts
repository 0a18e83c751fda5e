import type { Edit } from '../model/edits';
import type { Goal } from '../model/game';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { CrewSpec, VehicleSpec } from '../model/specs';
import type { Vehicle } from '../model/state';
import { GAPS, KINDS, SKILLS, type Skill } from '../model/words';
import { elementOf, isOnLegs } from '../rules/ranking';

/** One way to make a chase easier or harder. */
export interface Adjustment {
  /** What it sets. A scenario has each of these set at most once. */
  readonly knobs: readonly string[];
  /** How far it strays from what the referee wrote. */
  readonly cost: number;
  readonly words: string;
  apply(scenario: Scenario): Scenario;
}

/** The vehicles of the start, and then those that cues bring in. */
const specsIn = ({ vehicles, script = [] }: Scenario): VehicleSpec[] => [
  ...vehicles,
  ...script.flatMap(({ edits = [] }) => edits.flatMap((edit) => (edit.type === 'add-vehicle' ? edit.vehicle : []))),
];

/** The same scenario with some vehicles each replaced by none, one or several. */
function replacing(scenario: Scenario, ids: readonly string[], change: (spec: VehicleSpec) => VehicleSpec[]): Scenario {
  const replace = (spec: VehicleSpec): VehicleSpec[] => (ids.includes(spec.id) ? change(spec) : [spec]);
  const inEdit = (edit: Edit): Edit[] =>
    edit.type === 'add-vehicle' ? replace(edit.vehicle).map((vehicle) => ({ ...edit, vehicle })) : [edit];
  const script = scenario.script?.map((cue) => (cue.edits ? { ...cue, edits: cue.edits.flatMap(inEdit) } : cue));
  return { ...scenario, vehicles: scenario.vehicles.flatMap(replace), ...(script && { script }) };
}

/** Stats that were written by hand would lie over the new skill's, and make it an empty word. */
function withSkill({ portable }: Ruleset, { stats = {}, ...person }: CrewSpec, skill: Skill): CrewSpec {
  const setBySkill = SKILLS.flatMap((level) => Object.keys(portable?.skills?.[level] ?? {}));
  const kept = Object.entries(stats).filter(([stat]) => !setBySkill.includes(stat));
  return { ...person, skill, ...(kept.length > 0 && { stats: Object.fromEntries(kept) }) };
}

function skillChanges(ruleset: Ruleset, name: string, vehicles: readonly Vehicle[]): Adjustment[] {
  const ids = vehicles.map(({ id }) => id);
  const present = [...new Set(vehicles.map(({ crew }) => crew[0]?.skill ?? 'competent'))];
  const stepsTo = (skill: Skill): number =>
    Math.max(...present.map((was) => Math.abs(SKILLS.indexOf(skill) - SKILLS.indexOf(was))));
  return SKILLS.filter((skill) => stepsTo(skill) > 0).map((skill) => ({
    knobs: ids.map((id) => `${id}:skill`),
    cost: stepsTo(skill) * Math.min(2, ids.length),
    words: `${name}: ${present.join(' and ')} → ${skill}`,
    apply: (scenario) =>
      replacing(scenario, ids, (spec) => [
        { ...spec, crew: (spec.crew ?? [{}]).map((person) => withSkill(ruleset, person, skill)) },
      ]),
  }));
}

function vehicleChanges(ruleset: Ruleset, spec: VehicleSpec, vehicle: Vehicle, freeId: string): Adjustment[] {
  const { id, name, side, kind } = vehicle;
  const change = (
    knobs: string[],
    cost: number,
    words: string,
    made: (spec: VehicleSpec) => VehicleSpec[],
  ): Adjustment => ({
    knobs: knobs.map((knob) => `${id}:${knob}`),
    cost,
    words: `${name}: ${words}`,
    apply: (scenario) => replacing(scenario, [id], made),
  });
  const { gap = 'medium' } = spec;
  const gaps = side === 'pursuer' ? GAPS.filter((word) => word !== gap) : [];
  const kinds = KINDS.filter(
    (other) =>
      other !== kind &&
      elementOf({ kind: other }) === elementOf(vehicle) &&
      !isOnLegs({ kind: other }) &&
      !isOnLegs(vehicle),
  );
  const twinOf = ({ meta: _, name: __, crew, ...twin }: VehicleSpec): VehicleSpec => ({
    ...twin,
    id: freeId,
    ...(spec.name && { name: spec.name }),
    ...(crew && { crew: crew.map(({ id: _, name: __, meta: ___, ...person }) => person) }),
  });
  return [
    ...skillChanges(ruleset, name, [vehicle]),
    ...gaps.map((word) =>
      change(['gap'], gap === 'medium' || word === 'medium' ? 1 : 2, `gap ${gap} → ${word}`, (old) => [
        { ...old, gap: word },
      ]),
    ),
    ...kinds.map((other) =>
      change(
        ['kind'],
        spec.model || spec.stats ? 4 : 2.5,
        `${spec.model ?? kind} → ${other}`.replaceAll('-', ' '),
        ({ model: _, stats: __, prepared: ___, ...old }) => [{ ...old, kind: other }],
      ),
    ),
    change(['number'], 3, 'one more like it', (old) => [old, twinOf(old)]),
    change(['number', 'skill', 'gap', 'kind'], 3, 'left out', () => []),
  ];
}

function goalChanges({ goal }: Scenario): Adjustment[] {
  if (!goal) return [];
  return [-4, -3, -2, -1, 1, 2, 3, 4, 6, 8]
    .filter((shift) => goal.round + shift >= 2)
    .map((shift) => ({
      knobs: ['goal'],
      cost: 0.75 * Math.abs(shift),
      words: `${goal.name ?? 'The goal'}: round ${goal.round} → ${goal.round + shift}`,
      apply: (scenario) => ({ ...scenario, goal: { ...goal, round: goal.round + shift } }),
    }));
}

/** For a chase with no goal, whose opposition cannot be made to matter enough: a round by which it ends one way. */
export const newGoals = (outcome: Goal['outcome']): Adjustment[] =>
  [2, 3, 4, 5, 6, 7, 8, 10, 12, 15].map((round) => {
    const name = outcome === 'caught' ? 'The cordon' : 'Safety';
    return {
      knobs: ['goal'],
      cost: 4,
      words: `A new goal: ${name.toLowerCase()}, with the quarry ${outcome === 'caught' ? 'caught' : 'away'} after round ${round}`,
      apply: (scenario) => ({ ...scenario, goal: { round, name, outcome } }),
    };
  });

/** With more vehicles than this, changing one more of them alone is hardly worth the time to try it. */
const MOST_CHANGED_SINGLY = 3;

/** All that may be changed: the goal, and a side with no players. With none on either side, that is the pursuers. */
export function adjustmentsOf(ruleset: Ruleset, scenario: Scenario, built: readonly Vehicle[]): Adjustment[] {
  const specs = specsIn(scenario);
  const hasPlayers = (side: string): boolean =>
    specs.some((spec) => spec.side === side && spec.crew?.some(({ player }) => player));
  const side = ['pursuer', 'quarry'].find((one) => !hasPlayers(one));
  const opposition = specs.flatMap((spec) =>
    built.filter(({ id }) => id === spec.id && spec.side === side).map((vehicle) => ({ spec, vehicle })),
  );
  const freeIdAfter = (id: string): string =>
    specs.some((spec) => spec.id === `${id}-2`) ? freeIdAfter(`${id}-2`) : `${id}-2`;
  const everyone = opposition.map(({ vehicle }) => vehicle);
  return [
    ...goalChanges(scenario),
    ...(everyone.length > 1 ? skillChanges(ruleset, `Every ${side}`, everyone) : []),
    ...opposition
      .slice(0, MOST_CHANGED_SINGLY)
      .flatMap(({ spec, vehicle }) => vehicleChanges(ruleset, spec, vehicle, freeIdAfter(spec.id))),
  ];
}
