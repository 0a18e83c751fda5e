import { isFugitive } from '../rules/ranking';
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

function runningToken({ side, escorts }: Shown): string {
  if (side === 'pursuer') return '▶';
  return escorts === undefined ? '◆' : '◇';
}

/** A lane for each vehicle, each quarry above its escorts and its pursuers, from `chase.view` or a side's view. */
export function lanesOf({ vehicles }: SideView['view'], cells = 21): Lane[] {
  const cellAt = (position: number): number => Math.round(position * (cells - 1));
  const quarries = vehicles.filter(isFugitive);
  return quarries.flatMap((quarry) =>
    [
      quarry,
      ...vehicles.filter(({ escorts }) => escorts === quarry.id),
      ...vehicles.filter(({ follows }) => follows === quarry.id),
    ].map((vehicle) => {
      const road = Array.from({ length: cells }, () => '·');
      for (const { position } of quarry.marks ?? []) road[cellAt(position)] = '^';
      road[cellAt(vehicle.position)] = vehicle.status === 'running' ? runningToken(vehicle) : TOKENS[vehicle.status];
      return { vehicle, road: road.join(''), facts: vehicle.facts };
    }),
  );
}

/** The road and the goal, if the chase has either. */
export const routeOf = ({ route }: SideView['view']): string => route;

/** The chase as lines of plain text, for a font of fixed width. Names in it are not escaped. */
export const textTrack = (view: SideView['view'], cells?: number): string =>
  [
    routeOf(view) || [],
    lanesOf(view, cells).map(({ vehicle, road, facts }) => `${road}  ${vehicle.name}  ${facts.join(' · ')}`.trimEnd()),
  ]
    .flat()
    .join('\n');
