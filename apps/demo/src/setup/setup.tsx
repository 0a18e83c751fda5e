import { parseScenario, type Ruleset, type Stats, startChase } from '@chasekit/core';
import { humanize } from '@chasekit/core/display';
import { type ReactNode, useMemo, useState } from 'react';
import { Field, Fields } from '../forms/fields';
import { Form } from '../forms/form';
import { fieldsOf, withoutBlanks } from '../forms/values';
import { PLAIN_DUEL } from '../table/session';
import { listIn, newVehicle, setupSchemas } from './draft';
import { withIds } from './scenario-draft';
import { VehicleSetup } from './vehicle-setup';

const replaced = (list: readonly Stats[], place: number, item: Stats | undefined): Stats[] =>
  item ? list.with(place, item) : list.toSpliced(place, 1);

/** A vehicle that no longer follows or escorts one that has been removed. */
const freedFrom = ({ id }: Stats, other: Stats): Stats =>
  id !== undefined && (other.follows === id || other.escorts === id)
    ? { ...other, follows: undefined, escorts: undefined }
    : other;

function CueSetup({
  ruleset,
  place,
  cue,
  set,
}: {
  ruleset: Ruleset;
  place: number;
  cue: Stats;
  set(cue: Stats | undefined): void;
}): ReactNode {
  const edits = listIn(cue.edits);
  const others = edits.filter(({ type }) => type !== 'add-vehicle').length + listIn(cue.apply).length;
  return (
    <fieldset className="entrant" aria-label={`Cue ${place + 1}`}>
      <Fields field={setupSchemas(ruleset).top.script?.items ?? {}} path={`script[${place}]`} value={cue} set={set} />
      {edits.map(
        (edit, index) =>
          edit.type === 'add-vehicle' && (
            <VehicleSetup
              key={index}
              ruleset={ruleset}
              label={`Reinforcement ${index + 1} of cue ${place + 1}`}
              path={`script[${place}].edits[${index}].vehicle`}
              spec={{ crew: [{}], ...fieldsOf(edit.vehicle) }}
              canRemove
              set={(vehicle) => set({ ...cue, edits: replaced(edits, index, vehicle && { ...edit, vehicle }) })}
            />
          ),
      )}
      {others > 0 && <p className="muted">Its other steps stay as they were written.</p>}
      <p className="row">
        <button
          type="button"
          onClick={() => set({ ...cue, edits: [...edits, { type: 'add-vehicle', vehicle: newVehicle('pursuer') }] })}
        >
          Add a reinforcement
        </button>
        <button type="button" onClick={() => set(undefined)}>
          Remove this cue
        </button>
      </p>
    </fieldset>
  );
}

/** The one way to set a chase up, new or from another. */
export function Setup({
  ruleset,
  initial,
  start,
}: {
  ruleset: Ruleset;
  initial: Stats;
  start(scenario: Stats): void;
}): ReactNode {
  const [draft, setDraft] = useState(initial);
  const { top } = setupSchemas(ruleset);
  const { road } = draft;
  const usual = useMemo(
    () => startChase(ruleset, parseScenario(ruleset, { ...PLAIN_DUEL, road: road || undefined })).state,
    [ruleset, road],
  );
  const vehicles = listIn(draft.vehicles);
  const script = listIn(draft.script);
  const field = (key: string, standing?: unknown): ReactNode => (
    <Field
      field={top[key] ?? {}}
      path={key}
      value={draft[key]}
      standing={standing}
      open={key === 'goal' || undefined}
      set={(value) => setDraft({ ...draft, [key]: value })}
    />
  );
  // A road means its own scene, which an earlier road's must not lie over.
  const setRoad = (word: unknown): void => {
    const setByRoads = Object.keys(ruleset.portable?.roads?.normal ?? {});
    const scene = Object.entries(fieldsOf(draft.scene)).filter(([stat]) => !setByRoads.includes(stat));
    setDraft({ ...draft, road: word, scene: Object.fromEntries(scene) });
  };
  return (
    <Form action="Start the chase" submit={() => start(withoutBlanks(withIds(draft)))}>
      <div className="fields">{field('name')}</div>
      {(['quarry', 'pursuer'] as const).map((side) => {
        const peers = vehicles.filter((spec) => spec.side === side);
        return (
          <section key={side}>
            <h3>{side === 'quarry' ? 'Who flees' : 'Who chases'}</h3>
            {peers.map((spec, number) => (
              <VehicleSetup
                key={number}
                ruleset={ruleset}
                label={`${humanize(side)}${peers.length > 1 ? ` ${number + 1}` : ''}`}
                path={`vehicles[${vehicles.indexOf(spec)}]`}
                spec={spec}
                canRemove={peers.length > 1}
                set={(changed) => {
                  const rest = replaced(vehicles, vehicles.indexOf(spec), changed);
                  setDraft({ ...draft, vehicles: changed ? rest : rest.map((other) => freedFrom(spec, other)) });
                }}
              />
            ))}
            <button type="button" onClick={() => setDraft({ ...draft, vehicles: [...vehicles, newVehicle(side)] })}>
              Add a {side}
            </button>
          </section>
        );
      })}
      <details>
        <summary>Road, goal and cues</summary>
        <div className="fields">
          <Field field={top.road ?? {}} path="road" value={road} set={setRoad} />
          {field('goal')}
        </div>
        {script.map((cue, place) => (
          <CueSetup
            key={place}
            ruleset={ruleset}
            place={place}
            cue={cue}
            set={(changed) => setDraft({ ...draft, script: replaced(script, place, changed) })}
          />
        ))}
        <button
          type="button"
          onClick={() => setDraft({ ...draft, script: [...script, { round: Number(script.at(-1)?.round ?? 1) + 1 }] })}
        >
          Add a cue
        </button>
      </details>
      <details>
        <summary>Scene, rule options and dice</summary>
        <div className="fields">
          {field('seed')}
          {field('roundLimit', usual.roundLimit)}
          {field('scene', usual.scene)}
          {field('options', usual.options)}
        </div>
      </details>
    </Form>
  );
}
