import { type Chase, type Stats, scenarioFrom } from '@chasekit/core';
import type { ComponentChild } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { IsPreview } from '../forms/control';
import { Field } from '../forms/fields';
import { Form } from '../forms/form';
import { crewIn, freeId, listIn, newVehicle, vehicleFrom } from '../setup/draft';
import { idsIn, previewOfDraft } from '../setup/scenario-draft';
import { VehicleSetup } from '../setup/vehicle-setup';

/** The form of a vehicle that joins a chase. */
export function Newcomer({ chase, submit }: { chase: Chase; submit(edit: Stats): void }): ComponentChild {
  const { ruleset, state } = chase;
  // It takes in those who are waiting for the round's end, and those whom cues will bring.
  const present = useMemo((): Stats => ({ ...scenarioFrom(chase) }), [chase]);
  const taken = [...idsIn(present), ...(state.departed ?? []).map(({ id }) => id)];
  const [spec, setSpec] = useState(() =>
    newVehicle({ freeId: () => freeId('newcomer', taken), preview: state }, 'pursuer'),
  );
  const preview = useMemo(
    () =>
      previewOfDraft(ruleset, { ...present, vehicles: [...listIn(present.vehicles), spec], script: [], actions: [] }),
    [ruleset, present, spec],
  );
  const scene = {
    ruleset,
    preview,
    freeId: (word: string) =>
      freeId(
        word,
        crewIn(spec).map(({ id }) => id),
      ),
  };
  return (
    <IsPreview.Provider value={true}>
      <Form action="Apply" values={spec} submit={() => submit({ vehicle: vehicleFrom(spec) })}>
        <div class="fields">
          <Field
            field={{ title: 'Side', enum: ['quarry', 'pursuer'], default: 'pursuer' }}
            path="vehicle.side"
            value={spec.side}
            set={(side) => setSpec({ ...spec, side, gap: undefined, follows: undefined, escorts: undefined })}
          />
        </div>
        <VehicleSetup
          scene={scene}
          label="The newcomer"
          path="vehicle"
          spec={spec}
          canRemove={false}
          set={(changed = spec) => setSpec(changed)}
        />
      </Form>
    </IsPreview.Provider>
  );
}
