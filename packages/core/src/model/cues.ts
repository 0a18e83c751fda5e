import type { Cue, SceneAction, Steps } from './edits';
import type { ChaseState, Vehicle } from './state';

/** All that has been written beforehand. */
export interface Script {
  readonly script?: readonly Cue[];
  readonly actions?: readonly SceneAction[];
}

type Playing = Script & Pick<ChaseState, 'played'>;

/** The cues that have yet to play, each with its place in the script. */
export const cuesToCome = ({ script = [], played = [] }: Playing): [number, Cue][] =>
  [...script.entries()].filter(([place]) => !played.includes(place));

/** Where some steps are written. */
export interface Source {
  /** Their path in a scenario. */
  readonly path: string;
  /** What a note calls them. */
  readonly title: string;
  /** Whether they may yet play. */
  readonly isToCome: boolean;
}

export const titleOfCue = ({ round }: Cue, place: number): string =>
  round === undefined ? `Cue ${place + 1}` : `The cue of round ${round}`;

export const titleOfAction = ({ id, name = id }: SceneAction): string => `The action "${name}"`;

/** Whether a scene action's `vehicle` and `side` take in a vehicle. */
export const isMeantFor = (action: Pick<SceneAction, 'vehicle' | 'side'>, { id, side }: Vehicle): boolean =>
  (action.vehicle ?? id) === id && (action.side ?? side) === side;

const RESULTS = ['success', 'failure'] as const;

/** The same cues and scene actions, with other steps. Whatever is done to cues is thereby done to scene actions too. */
export function withSteps(
  { script, actions, played = [] }: Playing,
  change: <S extends Steps>(steps: S, source: Source) => S,
): Script {
  const inCue = (cue: Cue, place: number): Cue =>
    change(cue, { path: `script[${place}]`, title: titleOfCue(cue, place), isToCome: !played.includes(place) });
  const inAction = (action: SceneAction, place: number): SceneAction => {
    const changed = { ...action };
    const title = titleOfAction(action);
    for (const result of RESULTS) {
      const effects = action[result];
      if (effects) changed[result] = change(effects, { path: `actions[${place}].${result}`, title, isToCome: true });
    }
    return changed;
  };
  return { ...(script && { script: script.map(inCue) }), ...(actions && { actions: actions.map(inAction) }) };
}

/** All the steps that may yet play. */
export function stepsToCome(
  playing: Playing,
): { readonly steps: Steps & Pick<Cue, 'round'>; readonly source: Source }[] {
  const found: { steps: Steps; source: Source }[] = [];
  withSteps(playing, (steps, source) => {
    if (source.isToCome) found.push({ steps, source });
    return steps;
  });
  return found;
}

/** Only the cues and scene actions of a state or a scenario. */
export const scriptOf = ({ script, actions }: Script): Script => ({
  ...(script && { script }),
  ...(actions && { actions }),
});
