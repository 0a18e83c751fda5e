// The ways in which `balance` can make a chase easier or harder.
import { claimFree } from '../../input/names';
import { resolveGap } from '../../input/portable';
import type { Ruleset } from '../../model/ruleset';
import type { Scenario } from '../../model/scenario';
import type { CrewSpec, VehicleSpec } from '../../model/specs';
import type { ChaseState, CrewMember, Vehicle } from '../../model/state';
import { GAPS, type GapWord, KINDS, SIDES, type Side, SKILLS, type Skill } from '../../model/words';
import { withLayer } from '../../rules/layer';
import { best, clamp, elementOf, isFugitive, isOnLegs } from '../../rules/ranking';
import { signed } from '../../text/wording';
import { simulate } from '../simulate';
import { type Entrant, replacing } from './opposition';

/** What `balance` can change. An offer turns each at most once, and applies them in this order. */
export const DIALS = ['goal', 'gap', 'skill', 'modifier', 'kind', 'number'] as const;

/** One thing that `balance` can change. */
export type Dial = (typeof DIALS)[number];

/** One setting of a dial. */
export interface Change {
  readonly dial: Dial;
  /** The changes of one `trend` have the same kind of effect, in proportion to their `size`. */
  readonly trend: string;
  readonly size: number;
  /** The side that it helps, where that is known without trying. */
  readonly favours?: Side | undefined;
  readonly words: string;
  apply(scenario: Scenario): Scenario;
}

/** A scenario that is to be balanced. */
export interface Subject {
  readonly ruleset: Ruleset;
  readonly scenario: Scenario;
  readonly opening: ChaseState;
  readonly takenIds: ReadonlySet<string>;
  /** The vehicles that may be changed. */
  readonly opposition: readonly Entrant[];
  /** Those whose gap may be, if they are pursuers. */
  readonly movable: readonly Entrant[];
}

/** A change that goes so many steps up or down a dial, on which a step up `favours` some side. */
function stepping(dial: Dial, steps: number, favours?: Side): Omit<Change, 'words' | 'apply'> {
  const otherSide = favours && SIDES.find((side) => side !== favours);
  return {
    dial,
    trend: `${dial} ${Math.sign(steps)}`,
    size: Math.abs(steps),
    favours: steps > 0 ? favours : otherSide,
  };
}

const namesOf = (entrants: readonly Entrant[]): string => {
  const names = entrants.map(({ vehicle }) => vehicle.name);
  if (names.length > 3) return `${names[0]} and ${names.length - 1} others`;
  return [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' and ');
};

/** A word that lies some steps along a list from another, as far as the list goes. */
const shifted = <Word>(words: readonly Word[], word: Word, steps: number): Word =>
  words[clamp(words.indexOf(word) + steps, 0, words.length - 1)] ?? word;

/** Moves each of some vehicles along a list of words: all of them, or for a smaller change only the first. */
function shifts<Word extends string>(
  dial: 'gap' | 'skill',
  entrants: readonly Entrant[],
  words: readonly Word[],
  wordOf: (entrant: Entrant) => Word,
  change: (spec: VehicleSpec, vehicle: Vehicle, steps: number) => VehicleSpec,
): Change[] {
  const changes = new Map<string, Change>();
  for (const group of [entrants, entrants.slice(0, 1)]) {
    for (const steps of [1, -1, 2, -2, 3, -3]) {
      const stepsOf = (one: Entrant): number =>
        words.indexOf(shifted(words, wordOf(one), steps)) - words.indexOf(wordOf(one));
      const moved = group.filter((one) => stepsOf(one) !== 0);
      const before = new Set(moved.map((one) => (dial === 'gap' && one.spec.gap) || wordOf(one)));
      const after = new Set(moved.map((one) => shifted(words, wordOf(one), steps)));
      const told = `${namesOf(moved)}: ${dial === 'gap' ? 'gap ' : ''}${[...before].join(' and ')} → ${[...after].join(' and ')}`;
      if (moved.length === 0 || changes.has(told)) continue;
      changes.set(told, {
        ...stepping(
          dial,
          moved.reduce((all, one) => all + stepsOf(one), 0) / entrants.length,
          dial === 'gap' ? 'quarry' : group[0]?.vehicle.side,
        ),
        words: told,
        apply: (scenario) => replacing(scenario, moved, (spec, vehicle) => [change(spec, vehicle, steps)]),
      });
    }
  }
  return [...changes.values()];
}

function gapChanges({ ruleset, opening, movable }: Subject): Change[] {
  const nearestWord = ({ gap = 0 }: Vehicle): GapWord =>
    best(GAPS, (word) => -Math.abs(resolveGap(ruleset, opening, word) - gap)) ?? 'medium';
  return shifts(
    'gap',
    movable.filter(({ vehicle }) => vehicle.side === 'pursuer'),
    GAPS,
    ({ vehicle }) => nearestWord(vehicle),
    (spec, vehicle, steps) => ({ ...spec, gap: shifted(GAPS, nearestWord(vehicle), steps) }),
  );
}

function skillChanges({ ruleset, opposition }: Subject): Change[] {
  const setBySkill = SKILLS.flatMap((level) => Object.keys(ruleset.portable?.skills?.[level] ?? {}));
  // Someone whose skills the referee has written out is meant to be just so.
  const isWrittenOut = ({ stats = {} }: CrewSpec): boolean => setBySkill.some((stat) => stat in stats);
  const skillOf = (person: CrewMember | undefined): Skill => person?.skill ?? 'competent';
  return shifts(
    'skill',
    opposition.filter(({ spec }) => !isWrittenOut(spec.crew?.[0] ?? {})),
    SKILLS,
    ({ vehicle }) => skillOf(vehicle.crew[0]),
    (spec, { crew }, steps) => ({
      ...spec,
      crew: (spec.crew ?? [{}]).map((person, seat) =>
        isWrittenOut(person) || person.boarder
          ? person
          : { ...person, skill: shifted(SKILLS, skillOf(crew[seat]), steps) },
      ),
    }),
  );
}

const MODIFIER_LABEL = 'Balance';
/** In steps: one for each 20 sides of the game's die, or part of that. */
const MOST_MODIFIER_STEPS = 8;

/** What a modifier must come to, to count for as much as 1 does on a d20 or on a pool of d6s. */
function modifierStep({ ruleset, scenario }: Subject): number {
  let sides = 1;
  const watched = withLayer(ruleset, ({ roll }) => ({
    roll(dice) {
      if (dice.tally) sides = Math.max(sides, dice.sides);
      return roll(dice);
    },
  }));
  simulate(watched, { ...scenario, roundLimit: 2 }, { runs: 1, seed: 1 });
  return Math.ceil(sides / 20);
}

function modifierChanges(subject: Subject): Change[] {
  const { opposition } = subject;
  if (opposition.length === 0) return [];
  const step = modifierStep(subject);
  const withModifier = ({ modifiers = [], ...spec }: VehicleSpec, more: number): VehicleSpec => {
    // A scenario that has been balanced before has one already.
    const value = more + (modifiers.find(({ label }) => label === MODIFIER_LABEL)?.value ?? 0);
    const others = modifiers.filter(({ label }) => label !== MODIFIER_LABEL);
    return { ...spec, modifiers: [...others, { label: MODIFIER_LABEL, value, until: 'removed', on: 'driving' }] };
  };
  return Array.from({ length: MOST_MODIFIER_STEPS * step }, (_, less) => [less + 1, -less - 1])
    .flat()
    .map((value) => ({
      ...stepping('modifier', value / step),
      words: `${namesOf(opposition)}: ${signed(value)} on driving rolls`,
      apply: (scenario) => replacing(scenario, opposition, (spec) => [withModifier(spec, value)]),
    }));
}

/** Another quarry would be another story, so only pursuers and escorts come and go. */
function numberChanges({ opposition, takenIds }: Subject): Change[] {
  const extras = opposition.filter(({ vehicle }) => !isFugitive(vehicle));
  const last = extras.slice(-1);
  const side = last[0]?.vehicle.side;
  const twinsOf = ({ meta: _, crew, ...spec }: VehicleSpec, count: number): VehicleSpec[] => {
    const taken = new Set(takenIds);
    return Array.from({ length: count }, () => ({
      ...spec,
      id: claimFree(taken, 2, (number) => `${spec.id}-${number}`),
      ...(crew && { crew: crew.map(({ id: _, name: __, meta: ___, spare: ____, ...person }) => person) }),
    }));
  };
  const more = (count: number, words: string): Change => ({
    ...stepping('number', count, side),
    words: `${namesOf(last)}: ${words} more like it`,
    apply: (scenario) => replacing(scenario, last, (spec) => [spec, ...twinsOf(spec, count)]),
  });
  const fewer: Change = {
    ...stepping('number', -1, side),
    words: `${namesOf(last)}: left out`,
    apply: (scenario) => replacing(scenario, last, () => []),
  };
  return extras.length === 0 ? [] : [more(1, 'one'), more(2, 'two'), ...(extras.length > 1 ? [fewer] : [])];
}

function goalChanges({ scenario: { goal, script = [], roundLimit = Number.POSITIVE_INFINITY } }: Subject): Change[] {
  if (!goal) return [];
  // An earlier goal must not cut off a cue.
  const earliest = Math.max(2, ...script.map(({ round = 0 }) => (round <= goal.round ? round : 0)));
  return [1, -1, 2, -2, 3, -3, 4, -4, 5, 6]
    .filter((shift) => goal.round + shift >= earliest && goal.round + shift <= roundLimit)
    .map((shift) => ({
      ...stepping('goal', shift / 2, goal.outcome === 'caught' ? 'quarry' : 'pursuer'),
      words: `${goal.name ?? 'The goal'}: round ${goal.round} → ${goal.round + shift}`,
      apply: (scenario) => ({ ...scenario, goal: { ...goal, round: goal.round + shift } }),
    }));
}

/** Of the first vehicle of the opposition, and any others like it. */
function kindChanges({ opposition }: Subject): Change[] {
  const [first] = opposition;
  if (!first || isOnLegs(first.vehicle)) return [];
  const { kind } = first.vehicle;
  const alike = opposition.filter(({ vehicle }) => vehicle.kind === kind);
  return KINDS.filter(
    (other) => other !== kind && elementOf({ kind: other }) === elementOf({ kind }) && !isOnLegs({ kind: other }),
  ).map((other) => ({
    dial: 'kind',
    trend: other,
    size: 1,
    words: `${namesOf(alike)}: ${`${first.spec.model ?? kind} → ${other}`.replaceAll('-', ' ')}`,
    apply: (scenario) =>
      replacing(scenario, alike, ({ model: _, stats: __, prepared: ___, ...spec }) => [{ ...spec, kind: other }]),
  }));
}

export const CHANGES_BY: Readonly<Record<Dial, (subject: Subject) => Change[]>> = {
  goal: goalChanges,
  gap: gapChanges,
  skill: skillChanges,
  modifier: modifierChanges,
  kind: kindChanges,
  number: numberChanges,
};
