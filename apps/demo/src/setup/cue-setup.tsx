import type { ChaseState, Stats } from '@chasekit/core';
import type { ComponentChild } from 'preact';
import { Field } from '../forms/fields';
import { fieldsOf } from '../forms/values';
import { type PartProps, setupSchemas } from './draft';
import { fieldsFor, Remove } from './part';
import { StepsSetup } from './steps-setup';

/** What can set a cue off, by the field that says so. */
const OCCASIONS = [
  { id: 'round', name: 'As a round begins' },
  { id: 'status', name: 'When a vehicle is out' },
  { id: 'gap', name: 'When a pursuer is near' },
  { id: 'condition', name: 'When a vehicle is damaged' },
  { id: 'crew', name: 'When a person is out' },
];

const occasionOf = ({ when }: Stats): string =>
  when === undefined ? 'round' : (['crew', 'gap', 'condition'].find((test) => test in fieldsOf(when)) ?? 'status');

/** A first try at an occasion, which already works. */
function timingFor(occasion: unknown, { vehicles = [] }: Partial<ChaseState> = {}): Stats {
  const [quarry, pursuer] = ['quarry', 'pursuer'].map((side) => vehicles.find((one) => one.side === side));
  if (occasion === 'round') return { round: 2, when: undefined, after: undefined };
  const triggers: Stats = {
    status: { vehicle: pursuer?.id, status: 'out' },
    gap: { vehicle: pursuer?.id, gap: 'alongside' },
    condition: { vehicle: quarry?.id, condition: 0.5 },
    crew: { crew: quarry?.crew[0]?.id, status: 'out' },
  };
  return { round: undefined, when: triggers[String(occasion)] };
}

export function CueSetup({ number, ...props }: PartProps & { number: number }): ComponentChild {
  const { scene, path, spec, set } = props;
  const { cue: schemas } = setupSchemas(scene.ruleset);
  const field = fieldsFor(schemas, props);
  const triggerField = fieldsFor(schemas.when?.properties ?? {}, {
    scene,
    path: `${path}.when`,
    spec: fieldsOf(spec.when),
    set: (when) => set({ ...spec, when }),
  });
  const occasion = occasionOf(spec);
  const gapHelp = 'Or nearer: alongside, close, medium, far, or a number.';
  return (
    <fieldset class="entrant" aria-label={`Cue ${number}`}>
      <legend>Cue {number}</legend>
      <div class="fields">
        <Field
          field={{ title: 'It plays', default: 'round' }}
          path={`${path}.`}
          choices={OCCASIONS}
          isWide
          value={occasion}
          set={(chosen) => set({ ...spec, ...timingFor(chosen, scene.preview) })}
        />
        {occasion === 'round' && field('round')}
        {occasion !== 'round' && occasion !== 'crew' && triggerField('vehicle')}
        {occasion !== 'round' && triggerField(occasion, occasion === 'gap' ? { field: { description: gapHelp } } : {})}
        {occasion !== 'round' && field('after')}
        <Remove name={`cue ${number}`} remove={() => set(undefined)} />
      </div>
      <StepsSetup {...props} schemas={schemas} owner={`cue ${number}`} />
    </fieldset>
  );
}
