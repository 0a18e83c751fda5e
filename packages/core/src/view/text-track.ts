import { describeChance, signed } from '../text/wording';
import type { SideView } from './side-view';

type Shown = SideView['view']['vehicles'][number];

/** One vehicle's line of a text track. The name and the facts may hold anything that users typed. */
export interface Lane {
  readonly vehicle: Shown;
  /** The road, in cells of one column each, with the vehicle and any marks on it. */
  readonly road: string;
  readonly facts: readonly string[];
}

const TOKENS = { escaped: '»', stopped: '■', wrecked: '✕', dropped: '‹' };

function factsOf({ status, gap, condition, look, badges = [], modifiers = [], marks = [], crew }: Shown): string[] {
  const isRunning = status === 'running';
  const wear = condition === undefined ? look : `condition ${describeChance(condition)}`;
  return [
    (isRunning ? gap?.text : status) ?? [],
    (condition ?? 0.5) < 1 && status !== 'wrecked' ? wear : [],
    isRunning ? badges : [],
    modifiers.map(({ label, value }) => `${label} ${signed(value)}`),
    crew.filter((person) => person.status === 'out').map(({ name }) => `${name} is out`),
    marks.map(({ text }) => `^ ${text}`),
  ].flat();
}

/** A lane for each vehicle, each quarry above its pursuers, from `chase.view` or a side's view. */
export function lanesOf({ vehicles }: SideView['view'], cells = 21): Lane[] {
  const cellAt = (position: number): number => Math.round(position * (cells - 1));
  const quarries = vehicles.filter(({ side }) => side === 'quarry');
  return quarries.flatMap((quarry) =>
    [quarry, ...vehicles.filter(({ follows }) => follows === quarry.id)].map((vehicle) => {
      const road = Array.from({ length: cells }, () => '·');
      for (const { position } of quarry.marks ?? []) road[cellAt(position)] = '^';
      road[cellAt(vehicle.position)] =
        vehicle.status === 'running' ? (vehicle.gap ? '▶' : '◆') : TOKENS[vehicle.status];
      return { vehicle, road: road.join(''), facts: factsOf(vehicle) };
    }),
  );
}

/** The road and the goal, if the chase has either. */
export function routeOf({ road, goal, outcome }: SideView['view']): string {
  const ahead =
    goal &&
    !outcome &&
    `${goal.name} ${goal.roundsLeft === 1 ? 'at the end of this round' : `in ${goal.roundsLeft} rounds`}`;
  return [road && `Road: ${road}`, ahead].filter(Boolean).join('. ');
}

/** The chase as lines of plain text, for a font of fixed width. Names in it are not escaped. */
export const textTrack = (view: SideView['view'], cells?: number): string =>
  [
    routeOf(view) || [],
    lanesOf(view, cells).map(({ vehicle, road, facts }) => `${road}  ${vehicle.name}  ${facts.join(' · ')}`.trimEnd()),
  ]
    .flat()
    .join('\n');
