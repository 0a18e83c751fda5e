import {
  forgetCaches,
  isChaseError,
  type JsonSchema,
  parseScenario,
  ROADS,
  type Ruleset,
  type Scenario,
  type Stats,
  simulate,
  startChase,
  type VehicleSpec,
} from '@chasekit/core';
import { schemasOf } from '@chasekit/core/forms';
import { insist } from '../assert';
import { duel } from '../duel';

// A cache that leaves something out of its key gives one chase what it worked out for another. So chases that each
// differ from one duel in a single thing are played each from a cold start, and then all in a row, and must end alike.

type Probe = readonly [difference: string, scenario: Scenario];

const PROBES_A_RUN = 6;
const RUNS_OF_EACH = 6;
const ROUND_LIMIT = 8;
const OTHER_KINDS = ['motorcycle', 'boat', 'aircraft'] as const;

/** A value of a field that is far enough from the usual one to change what a driver does. */
function otherValue(
  { enum: words, minimum = 0, maximum = Number.POSITIVE_INFINITY, currentOf }: JsonSchema,
  usual: unknown,
): unknown {
  if (words) return words.findLast((word) => word !== usual);
  if (typeof usual === 'boolean') return !usual;
  if (typeof usual !== 'number') return undefined;
  const isAtTop = currentOf !== undefined || usual >= maximum;
  return isAtTop ? Math.max(minimum, Math.floor(usual / 2)) : Math.min(maximum, 2 * usual + 1);
}

const armedWith = (weapon: Stats = {}): Partial<VehicleSpec> => ({
  crew: [{}, { weapon: { kind: 'pistol', ...weapon } }],
});

const CAR = { kind: 'family-car' } as const;

const duelOf = (quarry: Partial<VehicleSpec>, pursuer: Partial<VehicleSpec>): Scenario =>
  duel({ ...CAR, ...quarry }, { ...CAR, gap: 'close', ...pursuer }, { roundLimit: ROUND_LIMIT });

/** One side at a time, as a key that lacks one side's stat may still hold the other's. */
const onEitherSide = (difference: string, spec: Partial<VehicleSpec>): Probe[] => [
  [`a quarry that has ${difference}`, duelOf(spec, {})],
  [`a pursuer that has ${difference}`, duelOf({}, spec)],
];

function isAccepted(ruleset: Ruleset, scenario: Scenario): boolean {
  try {
    parseScenario(ruleset, scenario);
    return true;
  } catch (error) {
    if (isChaseError(error, 'invalid-scenario')) return false;
    throw error;
  }
}

/** The plain duel comes first. With few `runs`, the others are thinned out evenly. */
function probesOf(ruleset: Ruleset, runs: number): Probe[] {
  const plain = duelOf({}, {});
  const { vehicles, scene, options } = startChase(ruleset, duelOf(armedWith(), {})).state;
  const gunner = vehicles[0]?.crew[1];
  const changesTo = (part: keyof Ruleset['schemas'], usual: Stats | null | undefined): [string, Stats][] =>
    Object.entries(schemasOf(ruleset)[part].properties ?? {}).flatMap(([name, field]): [string, Stats][] => {
      const value = field.readOnly ? undefined : otherValue(field, usual?.[name]);
      return value === undefined ? [] : [[`${name} ${value}`, { [name]: value }]];
    });
  const probes: Probe[] = [
    ['nothing changed', plain],
    ['a second pursuer', { ...plain, vehicles: [...plain.vehicles, { id: 'backup', side: 'pursuer' }] }],
    ['a goal', { ...plain, goal: { round: 3 } }],
    ['a cordon', { ...plain, goal: { round: 3, outcome: 'caught' } }],
    ...ROADS.map((road): Probe => [`the road ${road}`, { ...plain, road }]),
    ...changesTo('scene', scene).map(([words, stats]): Probe => [words, { ...plain, scene: stats }]),
    ...changesTo('options', options).map(([words, stats]): Probe => [words, { ...plain, options: stats }]),
    ...OTHER_KINDS.flatMap((kind) => onEitherSide(`the kind ${kind}`, { kind })),
    ...changesTo('vehicle', vehicles[0]?.stats).flatMap(([words, stats]) => onEitherSide(words, { stats })),
    ...changesTo('crew', gunner?.stats).flatMap(([words, stats]) => onEitherSide(words, { crew: [{ stats }] })),
    ...onEitherSide('a gunner', armedWith()),
    ...changesTo('weapon', gunner?.weapon).map(
      ([words, stats]): Probe => [`a weapon of ${words}`, duelOf({}, armedWith(stats))],
    ),
  ];
  const stride = Math.ceil(probes.length / (PROBES_A_RUN * runs));
  return probes.filter(([, scenario], place) => place % stride === 0 && isAccepted(ruleset, scenario));
}

function endingOf(ruleset: Ruleset, scenario: Scenario, seed: number): string {
  const ends: string[] = [];
  simulate(ruleset, scenario, { runs: RUNS_OF_EACH, seed, each: (state) => void ends.push(JSON.stringify(state)) });
  return ends.join();
}

function coldEndingOf(ruleset: Ruleset, scenario: Scenario, seed: number): string {
  forgetCaches();
  return endingOf(ruleset, scenario, seed);
}

/** How the law's chases end if each is the first that a copy of the ruleset plays. `load` must load it anew each time. */
export async function coldEndings(load: () => Promise<Ruleset>, runs: number, seed: number): Promise<string[]> {
  const endings: string[] = [];
  for (const [, scenario] of probesOf(await load(), runs)) endings.push(coldEndingOf(await load(), scenario, seed));
  return endings;
}

export function cachesChangeNothing(ruleset: Ruleset, runs: number, seed: number, given?: readonly string[]): void {
  const probes = probesOf(ruleset, runs);
  const cold = given ?? probes.map(([, scenario]) => coldEndingOf(ruleset, scenario, seed));
  forgetCaches();
  for (const [place, [difference, scenario]] of probes.entries()) {
    const remedy =
      'Something that is kept from chase to chase, such as a cache, leaves out part of what it depends on.';
    insist(
      endingOf(ruleset, scenario, seed) === cold[place],
      `A duel with ${difference} ends one way or another, according to which chases came before it. ${remedy}`,
    );
  }
}
