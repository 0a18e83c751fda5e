import type { CrewSpec, Kind, Ruleset, Scenario, Skill, VehicleSpec } from '@chasekit/core';

/** One chase of a playtest. */
export interface Matchup {
  readonly name: string;
  readonly scenario: Scenario;
  /** What is expected of it: a fair duel, a chase worth an evening, or nothing but sense. */
  readonly purpose: 'even' | 'example' | 'uneven';
  /** Whether each numeric stat is raised in turn in it. */
  readonly probesStats: boolean;
}

type Entrant = Pick<VehicleSpec, 'kind' | 'crew' | 'escorts'>;

const a = (kind: Kind, skill: Skill = 'competent', ...passengers: CrewSpec[]): Entrant => ({
  kind,
  crew: [{ skill }, ...passengers],
});

const party = (kind: Kind, ...passengers: CrewSpec[]): Entrant => ({
  kind,
  crew: [{ player: true }, ...passengers.map((passenger) => ({ ...passenger, player: true }))],
});

type Circumstances = Pick<Scenario, 'road' | 'actions'> & Pick<VehicleSpec, 'gap'> & { readonly probesStats?: boolean };

function chase(name: string, quarries: Entrant[], pursuers: Entrant[], circumstances: Circumstances = {}): Matchup {
  const { road, actions, gap = 'medium', probesStats = false } = circumstances;
  const vehicles: VehicleSpec[] = [
    ...quarries.map((entrant, place) => ({ ...entrant, id: `q${place + 1}`, side: 'quarry' as const })),
    ...pursuers.map((entrant, place) => ({ ...entrant, id: `p${place + 1}`, side: 'pursuer' as const, gap })),
  ];
  return {
    name,
    scenario: { ...(road && { road }), ...(actions && { actions }), vehicles },
    purpose: 'uneven',
    probesStats,
  };
}

const even = (name: string, entrant: Entrant, circumstances?: Circumstances): Matchup => ({
  ...chase(name, [entrant], [entrant], circumstances),
  purpose: 'even',
});

const CAR = a('family-car');
const STOCK = ['board', 'shortcut', 'throw', 'patch'] as const;

/** Every kind, skill, gap, weapon and road, against one to three pursuers, and an escort and the stock actions. */
const GRID: readonly Matchup[] = [
  even('Two cars', CAR, { probesStats: true }),
  even('Two cars, open road', CAR, { road: 'open' }),
  even('Two cars, tight road', CAR, { road: 'tight', probesStats: true }),
  even('Two novices', a('compact-car', 'novice')),
  even('Two aces in sports cars', a('sports-car', 'ace')),
  even('Two aces in trucks, open road', a('truck', 'ace'), { road: 'open' }),
  even('Two motorcycles', a('motorcycle', 'expert')),
  even('Two armored cars', a('armored-car')),
  even('Two boats', a('boat', 'expert')),
  even('Two aircraft', a('aircraft')),
  chase(
    'Players against gunmen, close',
    [party('family-car', { weapon: 'pistol' })],
    [a('family-car', 'competent', { weapon: 'pistol' })],
    { gap: 'close', probesStats: true },
  ),
  chase('Unarmed players flee a car', [party('van', {}, {})], [CAR]),
  chase('Players chase a car, tight road', [a('family-car', 'expert')], [party('sports-car', {})], { road: 'tight' }),
  chase('A car flees a truck', [CAR], [a('truck', 'expert')], { gap: 'close' }),
  chase('A truck flees a car', [a('truck')], [CAR], { gap: 'close' }),
  chase('A truck flees a sports car, open road', [a('truck', 'expert')], [a('sports-car')], { road: 'open' }),
  chase('A truck flees a motorcycle', [a('truck')], [a('motorcycle')]),
  chase('A motorcycle flees a van, tight road', [a('motorcycle')], [a('van', 'expert')], {
    road: 'tight',
    gap: 'close',
  }),
  chase('A novice flees an ace, far', [a('sports-car', 'novice')], [a('family-car', 'ace')], { gap: 'far' }),
  chase('An armed van flees a car', [a('van', 'competent', { weapon: 'rifle' })], [CAR]),
  chase('An armed driver chases a car', [CAR], [{ crew: [{ skill: 'expert', weapon: 'pistol' }] }], { gap: 'close' }),
  chase('An armored car flees a heavy weapon', [a('armored-car')], [a('van', 'competent', { weapon: 'heavy' })]),
  chase(
    'A car flees an armed aircraft',
    [a('family-car', 'expert')],
    [a('aircraft', 'competent', { weapon: 'rifle' })],
  ),
  chase('A sports car flees two', [a('sports-car')], [CAR, a('motorcycle')]),
  chase('An ace flees three, far', [a('family-car', 'ace')], [CAR, CAR, a('van')], { gap: 'far' }),
  chase('Two flee two, open road', [CAR, a('van', 'expert')], [CAR, a('sports-car')], { road: 'open' }),
  even('Two runners', a('foot')),
  chase('A runner flees a rider', [a('foot', 'expert')], [a('mount')], { gap: 'far' }),
  chase(
    'An escorted car flees two',
    [CAR, { ...a('van', 'competent', { weapon: 'rifle' }), escorts: 'q1' }],
    [a('sports-car', 'competent', { weapon: 'pistol' }), CAR],
    { gap: 'close' },
  ),
  chase(
    'Players with the stock actions flee a gunman',
    [party('van', { skill: 'expert' }, {})],
    [a('family-car', 'expert', { weapon: 'pistol' })],
    {
      actions: STOCK,
      gap: 'close',
    },
  ),
  chase(
    'Players with the stock actions chase a truck',
    [a('truck', 'expert', { weapon: 'pistol' })],
    [party('family-car', { skill: 'expert' }, {})],
    {
      actions: STOCK,
    },
  ),
];

const STATS_PROBED_IN = 3;

/** The scenarios given, or else the grid and the ruleset's own examples. */
export function matchupsFor(ruleset: Ruleset, scenarios: readonly Scenario[] | undefined): Matchup[] {
  const written = (scenarios ?? ruleset.examples ?? []).map(
    (scenario, place): Matchup => ({
      name: scenario.name ?? `Scenario ${place + 1}`,
      scenario,
      purpose: 'example',
      probesStats: scenarios !== undefined && place < STATS_PROBED_IN,
    }),
  );
  return scenarios ? written : [...GRID, ...written];
}
