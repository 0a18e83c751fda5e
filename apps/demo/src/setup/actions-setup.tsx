import type { Stats } from '@chasekit/core';
import { describeValue, humanize } from '@chasekit/core/display';
import type { ComponentChild } from 'preact';
import { Field, Folded } from '../forms/fields';
import { fieldsOf } from '../forms/values';
import { type PartProps, replaced, type Scene, setupSchemas } from './draft';
import { fieldsFor, Remove } from './part';
import { OPTIONAL_ACTIONS } from './scenario-draft';
import { StepsSetup } from './steps-setup';

function ActionSetup({ label, ...props }: PartProps & { label: string }): ComponentChild {
  const { scene, path, spec, set } = props;
  const { action: schemas } = setupSchemas(scene.ruleset);
  const field = fieldsFor(schemas, props);
  const outcome = (name: 'success' | 'failure'): ComponentChild => (
    <fieldset aria-label={`${humanize(name)} of ${label.toLowerCase()}`}>
      <Folded
        title={name === 'success' ? 'If it succeeds' : 'If it fails'}
        open={name === 'success' || spec[name] !== undefined}
      >
        <StepsSetup
          scene={scene}
          schemas={schemas[name]?.properties ?? {}}
          owner={label.toLowerCase()}
          path={`${path}.${name}`}
          spec={fieldsOf(spec[name])}
          set={(steps) => set({ ...spec, [name]: steps })}
        />
      </Folded>
    </fieldset>
  );
  return (
    <fieldset class="entrant" aria-label={label}>
      <legend>{label}</legend>
      <div class="fields">
        {field('name', { isWide: true })}
        {field('help', { isWide: true, field: { description: 'A line for the players.' } })}
        {field('vehicle', { field: { description: 'Whose people can take it. Leave it out for anyone’s.' } })}
        {field('side')}
        {field('by', { field: { description: 'Leave it out for passengers who are players.' } })}
        {field('difficulty', { field: { description: 'Leave it out for no roll.' } })}
        {field('uses', { field: { description: 'Leave it out for no limit.' } })}
        <Remove name={label.toLowerCase()} remove={() => set(undefined)} />
      </div>
      {outcome('success')}
      {outcome('failure')}
    </fieldset>
  );
}

/** A stock action that nothing has been changed of is only a tick. */
const isTick = ({ id, ...changes }: Stats): boolean =>
  OPTIONAL_ACTIONS.some((stock) => stock === id) && Object.keys(changes).length === 0;

interface ActionsProps {
  readonly scene: Scene;
  readonly actions: readonly Stats[];
  set(actions: Stats[]): void;
}

export function ActionsSetup({ scene, actions, set }: ActionsProps): ComponentChild {
  const written = actions.filter((action) => !isTick(action));
  return (
    <>
      <p class="muted">
        More things to do with a turn. The four below are chasekit’s own, for passengers who are players.
      </p>
      <div class="fields">
        {OPTIONAL_ACTIONS.map((id) => (
          <Field
            key={id}
            field={{
              type: 'boolean',
              title: humanize(id),
              description: describeValue(scene.ruleset, { key: `help.${id}` }),
            }}
            path={`stock.${id}`}
            value={actions.some((action) => action.id === id) || undefined}
            set={(isOn) => set(isOn ? [...actions, { id }] : actions.filter((action) => action.id !== id))}
          />
        ))}
      </div>
      {written.map((action, number) => (
        <ActionSetup
          key={String(action.id)}
          scene={scene}
          label={`Scene action ${number + 1}`}
          path={`actions[${actions.indexOf(action)}]`}
          spec={action}
          set={(changed) => set(replaced(actions, actions.indexOf(action), changed))}
        />
      ))}
      <button type="button" onClick={() => set([...actions, { id: scene.freeId('action'), name: 'Something daring' }])}>
        Add a scene action
      </button>
    </>
  );
}
