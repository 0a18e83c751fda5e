import { candidatesFor, parseScenario, type Ruleset, type Scenario, type Side, type Stats } from '@chasekit/core';
import { humanize } from '@chasekit/core/display';
import type { ComponentChild } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Candidates, IsPreview } from '../forms/control';
import { Folded } from '../forms/fields';
import { Form } from '../forms/form';
import { ActionsSetup } from './actions-setup';
import { CueSetup } from './cue-setup';
import { freeId, listIn, newVehicle, replaced, type Scene, setupSchemas } from './draft';
import { fieldsFor } from './part';
import { draftOf, idsIn, previewOfDraft, scenarioIn, withSeatsFollowing } from './scenario-draft';
import { VehicleSetup } from './vehicle-setup';

/** A vehicle that no longer follows or escorts one that has been removed. */
const freedFrom = ({ id }: Stats, other: Stats): Stats =>
  other.follows === id || other.escorts === id ? { ...other, follows: undefined, escorts: undefined } : other;

interface SideProps {
  readonly scene: Scene;
  readonly side: Side;
  readonly vehicles: readonly Stats[];
  set(vehicles: Stats[]): void;
}

function SideSetup({ scene, side, vehicles, set }: SideProps): ComponentChild {
  const peers = vehicles.filter((spec) => spec.side === side);
  const change = (spec: Stats, changed: Stats | undefined): void => {
    const rest = replaced(vehicles, vehicles.indexOf(spec), changed);
    set(changed ? rest : rest.map((other) => freedFrom(spec, other)));
  };
  return (
    <section>
      <h3>{side === 'quarry' ? 'Who flees' : 'Who chases'}</h3>
      {peers.map((spec, number) => (
        <VehicleSetup
          key={String(spec.id)}
          scene={scene}
          label={`${humanize(side)}${peers.length > 1 ? ` ${number + 1}` : ''}`}
          path={`vehicles[${vehicles.indexOf(spec)}]`}
          spec={spec}
          canRemove={peers.length > 1}
          set={(changed) => change(spec, changed)}
        />
      ))}
      <button type="button" onClick={() => set([...vehicles, newVehicle(scene, side)])}>
        Add a {side}
      </button>
    </section>
  );
}

function refusalOf(ruleset: Ruleset, draft: Stats): unknown {
  try {
    parseScenario(ruleset, scenarioIn(draft));
    return undefined;
  } catch (error) {
    return error;
  }
}

interface SetupProps {
  readonly ruleset: Ruleset;
  /** What the form starts from. */
  from(): Scenario;
  start(scenario: Stats): void;
}

/** The one way to set a chase up, new or from another. */
export function Setup({ ruleset, from, start }: SetupProps): ComponentChild {
  const [draft, setDraft] = useState(() => draftOf(ruleset, from()));
  const preview = useMemo(() => previewOfDraft(ruleset, draft), [ruleset, draft]);
  const foreseen = useMemo(() => refusalOf(ruleset, draft), [ruleset, draft]);
  const usedIds = useRef(new Set<unknown>()).current;
  for (const id of idsIn(draft)) usedIds.add(id);
  const scene: Scene = { ruleset, preview, freeId: (word) => freeId(word, [...usedIds]) };
  const change = (changes: Stats | undefined): void => setDraft(withSeatsFollowing(draft, { ...draft, ...changes }));
  const field = fieldsFor(setupSchemas(ruleset).top, { scene, path: '', spec: draft, set: change });
  const script = listIn(draft.script);
  const actions = listIn(draft.actions);
  const nextRound = 1 + Math.max(1, ...script.map(({ round }) => Number(round) || 0));
  return (
    <IsPreview.Provider value={true}>
      <Candidates.Provider value={(schema) => preview && candidatesFor(preview, schema, {})}>
        <Form action="Start the chase" values={draft} foreseen={foreseen} submit={() => start(scenarioIn(draft))}>
          <p class="muted">What you set is in bold. All else follows from that, and shows as it will be played.</p>
          <div class="fields">{field('name', { isWide: true })}</div>
          {(['quarry', 'pursuer'] as const).map((side) => (
            <SideSetup
              key={side}
              scene={scene}
              side={side}
              vehicles={listIn(draft.vehicles)}
              set={(vehicles) => change({ vehicles })}
            />
          ))}
          <Folded
            title="Road, goal and cues"
            typed={script.length + Number(Boolean(draft.road)) + Number(Boolean(preview?.goal))}
          >
            <div class="fields">{field('road')}</div>
            <fieldset aria-label="Goal">{field('goal', { open: true, standing: preview?.goal })}</fieldset>
            <p class="muted">A cue is something that happens once: at a set round, or when something comes about.</p>
            {script.map((cue, place) => (
              <CueSetup
                key={place}
                scene={scene}
                number={place + 1}
                path={`script[${place}]`}
                spec={cue}
                set={(changed) => change({ script: replaced(script, place, changed) })}
              />
            ))}
            <button type="button" onClick={() => change({ script: [...script, { round: nextRound }] })}>
              Add a cue
            </button>
          </Folded>
          <Folded title="Scene actions" typed={actions.length}>
            <ActionsSetup scene={scene} actions={actions} set={(changed) => change({ actions: changed })} />
          </Folded>
          <Folded title="Scene, rule options and dice">
            <div class="fields">
              {field('seed')}
              {field('roundLimit', { standing: preview?.roundLimit })}
              {field('scene', { standing: preview?.scene })}
              {field('options', { standing: preview?.options })}
            </div>
          </Folded>
        </Form>
      </Candidates.Provider>
    </IsPreview.Provider>
  );
}
