import type { JsonSchema } from '@chasekit/core';
import type { ComponentChild } from 'preact';
import { Field } from '../forms/fields';
import { fieldsOf } from '../forms/values';
import { listIn, newVehicle, type PartProps, replaced } from './draft';
import { fieldsFor } from './part';
import { VehicleSetup } from './vehicle-setup';

interface StepsProps extends PartProps {
  readonly schemas: Readonly<Record<string, JsonSchema>>;
  /** Whose steps they are, such as `cue 1`. */
  readonly owner: string;
}

/** What a cue does, or what comes of a scene action. */
export function StepsSetup({ schemas, owner, ...props }: StepsProps): ComponentChild {
  const { scene, path, spec, set } = props;
  const field = fieldsFor(schemas, props);
  const edits = listIn(spec.edits);
  const others = edits.filter(({ type }) => type !== 'add-vehicle').length + listIn(spec.apply).length;
  // A hazard with nothing filled in would count as none.
  const usualHazard = { difficulty: 'normal' };
  const addVehicle = (): void =>
    set({
      ...spec,
      edits: [...edits, { type: 'add-vehicle', vehicle: newVehicle(scene, 'pursuer') }],
    });
  return (
    <>
      <div class="fields">
        {field('say', { isWide: true })}
        {field('road')}
        {schemas.gain && field('gain', { field: { description: 'A step is the way from close to medium.' } })}
        {field('secret')}
        <Field
          field={{ type: 'boolean', title: 'A hazard' }}
          path={`${path}.hazard.`}
          value={spec.hazard !== undefined || undefined}
          set={(isThere) => set({ ...spec, hazard: isThere ? usualHazard : undefined })}
        />
        {spec.hazard !== undefined && field('hazard', { open: true })}
      </div>
      {edits.map(
        (edit, place) =>
          edit.type === 'add-vehicle' && (
            <VehicleSetup
              key={String(fieldsOf(edit.vehicle).id)}
              scene={scene}
              label={`Reinforcement ${place + 1} of ${owner}`}
              path={`${path}.edits[${place}].vehicle`}
              spec={fieldsOf(edit.vehicle)}
              canRemove
              set={(vehicle) => set({ ...spec, edits: replaced(edits, place, vehicle && { ...edit, vehicle }) })}
            />
          ),
      )}
      {others > 0 && <p class="muted">Its other steps stay as they were written.</p>}
      <button type="button" onClick={addVehicle}>
        Add a reinforcement
      </button>
    </>
  );
}
