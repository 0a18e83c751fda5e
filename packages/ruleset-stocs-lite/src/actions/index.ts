import type { Actions } from '@chasekit/core';
import type { About, Game } from '../play';
import { crewActions } from './crew';
import { driveActions } from './drive';

/** A driver takes one of the first kind. Passengers take one of the second, and so does an armed driver after driving. */
export const actions: Actions<Game, About> = { ...driveActions, ...crewActions };
