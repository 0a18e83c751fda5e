import type { Problem } from '../errors';
import { nearestName, quote } from '../hints';
import type { Script } from '../model/cues';
import type { Cue, SceneAction, Trigger } from '../model/edits';
import { STOCK_ACTIONS } from '../model/words';

// What can be wrong with a cue or a scene action whose every field fits its schema.

function faultInTrigger({ vehicle, crew, ...tests }: Trigger): string | undefined {
  if ((vehicle === undefined) === (crew === undefined)) return 'must name either a vehicle or a person, as crew';
  const asked = Object.keys(tests);
  if (crew !== undefined)
    return asked.length === 1 && tests.status === 'out'
      ? undefined
      : 'is about a person, and so must have only status: out';
  return asked.length === 1 ? undefined : 'must have exactly one of status, gap and condition';
}

function faultInCue({ round, when, after }: Cue, path: string): Problem | undefined {
  if (when === undefined) {
    if (round === undefined) return { path: `${path}.round`, message: 'is missing; give a round, or a when' };
    return after === undefined ? undefined : { path: `${path}.after`, message: 'is only for a cue with a when' };
  }
  if (round !== undefined) return { path, message: 'has both a round and a when; give one of them' };
  const message = faultInTrigger(when);
  return message === undefined ? undefined : { path: `${path}.when`, message };
}

/** The engine offers these in any turn. */
const RESERVED_IDS = ['improvise', 'wait'];

function faultInAction(action: SceneAction, path: string, earlier: readonly SceneAction[]): Problem | undefined {
  const { id, name, vehicle, side, difficulty, success, failure } = action;
  if (RESERVED_IDS.includes(id) || earlier.some((other) => other.id === id))
    return { path: `${path}.id`, message: `is ${quote(id)}, which is taken; ids must differ` };
  if (vehicle !== undefined && side !== undefined)
    return { path, message: 'has both a vehicle and a side; give one of them' };
  if (failure && !difficulty)
    return { path: `${path}.failure`, message: 'can never happen; give the action a difficulty' };
  if (name === undefined && !success && !failure && !STOCK_ACTIONS.some((stock) => stock === id)) {
    const hint = `${nearestName(id, STOCK_ACTIONS)}. One of your own needs a name`;
    return { path, message: `is ${quote(id)}, which is no stock action; ${hint}` };
  }
  return undefined;
}

export const faultsInScript = ({ script = [], actions = [] }: Script): Problem[] => [
  ...script.flatMap((cue, place) => faultInCue(cue, `script[${place}]`) ?? []),
  ...actions.flatMap((action, place) => faultInAction(action, `actions[${place}]`, actions.slice(0, place)) ?? []),
];
