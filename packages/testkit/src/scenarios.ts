import {
  type CrewSpec,
  type Cue,
  type Edit,
  GAPS,
  isChaseError,
  KINDS,
  parseScenario,
  ROADS,
  type Ruleset,
  type Scenario,
  SKILLS,
  type Stats,
  type Trigger,
  type VehicleSpec,
  WEAPONS,
} from '@chasekit/core';
import { schemasOf } from '@chasekit/core/forms';
import fc from 'fast-check';
import { fieldsFor } from './values';

/** Short chases keep the laws quick, and a fault that needs a long one is rare. */
const ROUND_LIMIT = 8;

const sometimes = <T>(arbitrary: fc.Arbitrary<T>): fc.Arbitrary<T | undefined> =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, { arbitrary, weight: 1 });

const withoutBlanks = <T extends object>(fields: { [K in keyof T]: T[K] | undefined }): T =>
  JSON.parse(JSON.stringify(fields));

const CUES = fc
  .record({
    round: fc.integer({ min: 1, max: 3 }),
    road: sometimes(fc.constantFrom(...ROADS)),
    hazard: sometimes(
      fc.record({ name: fc.constant('Hazard'), difficulty: fc.constantFrom('easy', 'normal', 'hard') }),
    ),
    edits: sometimes(fc.constant([])),
  })
  .map(withoutBlanks<Cue>);

const TRIGGERS = fc.constantFrom<Trigger>(
  { vehicle: 'p1', status: 'out' },
  { vehicle: 'p1', gap: 'alongside' },
  { vehicle: 'q1', condition: 0.5 },
);

const SCENE_ACTIONS: NonNullable<Scenario['actions']> = [
  'board',
  'shortcut',
  'throw',
  'patch',
  {
    id: 'alley',
    name: 'Take the alley',
    by: 'anyone',
    difficulty: 'easy',
    uses: 2,
    success: { road: 'tight', gain: 1 },
    failure: { hazard: { name: 'Bins', vehicle: 'quarries' } },
  },
];

const reinforcement = (id: string): Edit => ({ type: 'add-vehicle', vehicle: { id, side: 'pursuer', gap: 'close' } });

function generated(ruleset: Ruleset, withStats: boolean): fc.Arbitrary<Scenario> {
  const stats = (part: keyof Ruleset['schemas']): fc.Arbitrary<Stats | undefined> =>
    withStats ? fc.option(fieldsFor(schemasOf(ruleset)[part]), { nil: undefined, freq: 2 }) : fc.constant(undefined);
  const condition = sometimes(fc.constantFrom(0.75, 0.5, 0.1));
  const person = fc
    .record({
      skill: fc.constantFrom(...SKILLS),
      player: fc.boolean(),
      spare: sometimes(fc.constant(true)),
      weapon: sometimes(fc.constantFrom(...WEAPONS)),
      condition,
      stats: stats('crew'),
    })
    .map(withoutBlanks<CrewSpec>);
  const models = Object.keys(withStats ? (ruleset.models ?? {}) : {});
  const vehicle = fc.record({
    kind: fc.constantFrom(...KINDS),
    model: models.length > 0 ? sometimes(fc.constantFrom(...models)) : fc.constant(undefined),
    condition,
    stats: stats('vehicle'),
    crew: fc.array(person, { minLength: 1, maxLength: 3 }),
  });
  const lowest = Math.max(0, Math.ceil(ruleset.gap.min));
  const gap = fc.oneof(fc.constantFrom(...GAPS), fc.constant(withStats ? lowest : ('close' as const)));
  return fc
    .record({
      quarries: fc.array(vehicle, { minLength: 1, maxLength: 2 }),
      pursuers: fc.array(fc.tuple(vehicle, gap), { minLength: 1, maxLength: 3 }),
      road: sometimes(fc.constantFrom(...ROADS)),
      script: sometimes(fc.array(CUES, { maxLength: 2 })),
      hasEscort: fc.boolean(),
      actions: sometimes(fc.constant(SCENE_ACTIONS)),
      trigger: sometimes(TRIGGERS),
      scene: stats('scene'),
      options: stats('options'),
    })
    .map(({ quarries, pursuers, road, script = [], hasEscort, actions, trigger, scene, options }) =>
      withoutBlanks<Scenario>({
        roundLimit: ROUND_LIMIT,
        road,
        script: [
          ...script.map((cue, place) => ({ ...cue, edits: cue.edits ? [reinforcement(`late${place}`)] : [] })),
          ...(trigger ? [{ when: trigger, edits: [reinforcement('called')] }] : []),
        ],
        actions,
        scene,
        options,
        vehicles: [
          ...quarries.map((spec, index) =>
            withoutBlanks<VehicleSpec>({
              id: `q${index + 1}`,
              side: 'quarry',
              escorts: hasEscort && index > 0 ? 'q1' : undefined,
              ...spec,
            }),
          ),
          ...pursuers.map(([spec, gap], index) =>
            withoutBlanks<VehicleSpec>({ id: `p${index + 1}`, side: 'pursuer', gap, ...spec }),
          ),
        ],
      }),
    );
}

/** Random stats may contradict each other. Refusing those is right, and any other error is for a law to report. */
function isAccepted(ruleset: Ruleset, scenario: Scenario): boolean {
  try {
    parseScenario(ruleset, scenario);
    return true;
  } catch (error) {
    return !isChaseError(error, 'invalid-scenario');
  }
}

/** Short scenarios for a ruleset: portable ones, ones with stats drawn from its schemas, and its own examples. */
export function scenarios(ruleset: Ruleset): fc.Arbitrary<Scenario> {
  const portable = generated(ruleset, false);
  const statted = fc
    .tuple(fc.array(generated(ruleset, true), { minLength: 1, maxLength: 4 }), portable)
    .map(([attempts, fallback]) => attempts.find((scenario) => isAccepted(ruleset, scenario)) ?? fallback);
  const examples = (ruleset.examples ?? []).map((example) => ({ ...example, roundLimit: ROUND_LIMIT }));
  return fc.oneof(
    { arbitrary: portable, weight: 2 },
    { arbitrary: statted, weight: 4 },
    ...(examples.length > 0 ? [{ arbitrary: fc.constantFrom(...examples), weight: 1 }] : []),
  );
}
