import { conditionOf } from '../../input/portable';
import type { Effects, SceneAction } from '../../model/edits';
import { own } from '../../model/json';
import { once } from '../../model/once';
import type { Ruleset } from '../../model/ruleset';
import type { Actor } from '../../model/table';
import { type Difficulty, STANDING_ACTIONS, type StockAction } from '../../model/words';
import { canDrive } from '../../rules/crew';
import { isActive } from '../roster';

// The stock actions are chasekit's own house rules. They are scene actions as a scenario would write them, with a few
// more words for what a scenario has no need to say: whom they are aimed at, and what befalls the people in them.

/** What comes of a roll. `gain` concerns only the target, if there is one. */
export interface Result extends Effects {
  /** The key of a line for everyone. */
  readonly tells?: string;
  /** Whom the hazard is for. */
  readonly hazardOn?: 'target' | 'own';
  /** The actor gets aboard the target. */
  readonly boards?: true;
  /** The vehicle that the actor is aboard comes to a stop. */
  readonly stops?: true;
  /** The share of its condition that the actor's vehicle gets back. */
  readonly mends?: number;
  /** Who is put out of action: the actor, or the person aimed at. */
  readonly fells?: 'actor' | 'person';
  /** Another roll, by the actor unless it says otherwise. */
  readonly next?: Attempt & { readonly by?: 'driver' | 'person' };
}

export interface Attempt {
  readonly difficulty?: Difficulty;
  readonly success?: Result;
  readonly failure?: Result;
}

export interface Staged extends Omit<SceneAction, 'by' | keyof Attempt>, Attempt {
  readonly by?: SceneAction['by'] | 'boarder';
  /** It is aimed at an opponent that is so near, or at each boarder. */
  readonly aim?: 'alongside' | 'close' | 'boarder';
  /** `uses`, but for each vehicle, which can make only one try in a round. */
  readonly usesEach?: number;
  readonly offered?: (actor: Actor, ruleset: Ruleset) => boolean;
}

const STOCK: Readonly<Record<StockAction, Omit<Staged, 'id'>>> = {
  board: {
    aim: 'alongside',
    difficulty: 'hard',
    success: { boards: true },
    failure: {
      tells: 'slips',
      next: { difficulty: 'easy', success: { tells: 'stays-put' }, failure: { tells: 'falls-off', fells: 'actor' } },
    },
  },
  shortcut: {
    offered: ({ vehicle }) => vehicle.escorts === undefined,
    difficulty: 'normal',
    usesEach: 2,
    success: { gain: 1 },
    failure: { gain: -1 },
  },
  throw: {
    side: 'quarry',
    offered: (_, { procedures }) => own(procedures, 'hazard') !== undefined,
    aim: 'close',
    difficulty: 'easy',
    usesEach: 2,
    success: { hazard: { name: 'Something thrown', difficulty: 'normal' }, hazardOn: 'target' },
  },
  patch: {
    offered: ({ vehicle }, ruleset) => conditionOf(ruleset, 'vehicle', vehicle.stats) < 1,
    difficulty: 'normal',
    usesEach: 1,
    success: { mends: 0.25 },
  },
  seize: {
    by: 'boarder',
    offered: ({ vehicle }) => canDrive(vehicle.crew[0]),
    difficulty: 'normal',
    success: {
      tells: 'grabs',
      next: {
        by: 'driver',
        difficulty: 'normal',
        success: { tells: 'holds-on' },
        failure: { tells: 'seized', stops: true },
      },
    },
  },
  repel: {
    by: 'anyone',
    // A driver has no hand to spare while there are pursuers.
    offered: ({ state, vehicle, crew }) => crew !== vehicle.crew[0] || !isActive(state, vehicle),
    aim: 'boarder',
    difficulty: 'normal',
    success: {
      tells: 'shoves',
      next: {
        by: 'person',
        difficulty: 'normal',
        success: { tells: 'clings-on' },
        failure: { tells: 'repelled', fells: 'person' },
      },
    },
  },
  block: {
    by: 'driver',
    offered: ({ vehicle }) => vehicle.escorts !== undefined,
    aim: 'close',
    difficulty: 'normal',
    success: { gain: 1 },
    failure: { hazard: { name: 'A near miss', difficulty: 'easy' }, hazardOn: 'own' },
  },
};

/** What a boarder goes on to try. */
export const SEIZING: Attempt = STOCK.seize;

const ALWAYS_OFFERED: readonly SceneAction[] = STANDING_ACTIONS.map((id) => ({ id }));
const NONE: readonly SceneAction[] = [];

/** A stock action with what the scenario has changed of it. One with results of its own is no stock action. */
function staged(action: SceneAction): Staged {
  const stock = action.success || action.failure ? undefined : own<Omit<Staged, 'id'>>(STOCK, action.id);
  if (!stock) return action;
  const { usesEach: _, ...unlimited } = stock;
  return { ...(action.uses === undefined ? stock : unlimited), ...action };
}

const stagedFrom = once((named: readonly SceneAction[]): readonly Staged[] =>
  [...named, ...ALWAYS_OFFERED.filter(({ id }) => !named.some((action) => action.id === id))].map(staged),
);

/** All the scene actions of a chase: those that it names, and those that are always there. */
export const sceneActionsIn = ({ actions = NONE }: { readonly actions?: readonly SceneAction[] }): readonly Staged[] =>
  stagedFrom(actions);
