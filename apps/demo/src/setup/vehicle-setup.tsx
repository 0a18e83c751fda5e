import { GAPS, isFugitive, KINDS, type Ruleset, type Stats } from '@chasekit/core';
import { humanize } from '@chasekit/core/display';
import type { ComponentChild } from 'preact';
import type { Candidate } from '../forms/control';
import { asInTheBook, fieldsOf } from '../forms/values';
import { crewIn, freeName, listIn, type PartProps, replaced, setupSchemas } from './draft';
import { fieldsFor, Remove } from './part';
import { PersonSetup } from './person-setup';

const MODEL = 'model:';

const kindsAndModels = ({ name: game, models = {} }: Ruleset): Candidate[] => [
  ...KINDS.map((id) => ({ id, name: humanize(id) })),
  ...Object.entries(models).map(([id, { name, house }]) => ({
    id: MODEL + id,
    name: `${name} (${house ? 'house model' : game})`,
  })),
];

/** A vehicle of another kind or model. If it was named after the old one, it is named after the new. */
function withKind(spec: Stats, choice: string, vehicles: readonly { id: string; name: string }[] = []): Stats {
  const [kind, model] = choice.startsWith(MODEL) ? [undefined, choice.slice(MODEL.length)] : [choice];
  const plainName = vehicles.find(({ id }) => id === spec.id)?.name.replace(/ (\d+|[A-Z])$/, '');
  const isNamedAfterIt = plainName === humanize(String(spec.model ?? spec.kind ?? 'family-car'));
  const others = vehicles.filter(({ id }) => id !== spec.id);
  return { ...spec, kind, model, ...(isNamedAfterIt && { name: freeName(humanize(model ?? choice), others) }) };
}

/** One vehicle and its crew in portable words, with the ruleset's own stats folded away. */
export function VehicleSetup({
  label,
  canRemove,
  ...props
}: PartProps & { label: string; canRemove: boolean }): ComponentChild {
  const { scene, path, spec, set } = props;
  const { ruleset, preview } = scene;
  const { vehicle: schemas } = setupSchemas(ruleset);
  const field = fieldsFor(schemas, props);
  const played = preview?.vehicles.find(({ id }) => id === spec.id);
  const otherQuarries = (preview?.vehicles ?? []).filter((other) => other !== played && isFugitive(other));
  const crew = listIn(spec.crew ?? [{}]);
  const withIds = crewIn(spec);
  // Cues and seats name people by id, so those who stay keep theirs when one leaves.
  const setPerson = (seat: number, person: Stats | undefined): void =>
    set({ ...spec, crew: replaced(person ? crew : withIds, seat, person) });
  const addPassenger = (): void => {
    const usualId = `${spec.id}.${crew.length + 1}`;
    const id = scene.freeId(usualId);
    set({ ...spec, crew: [...crew, { ...(id !== usualId && { id }), player: crew[0]?.player }] });
  };
  const gapHelp = `Close, medium, far, or a number${ruleset.gap.unit ? ` in ${ruleset.gap.unit}` : ''}.`;
  return (
    <fieldset class={`entrant ${spec.side}`} aria-label={label}>
      <legend>{label}</legend>
      <div class="fields">
        {field('kind', {
          choices: kindsAndModels(ruleset),
          value: spec.model ? MODEL + spec.model : spec.kind,
          standing: spec.model ? MODEL + spec.model : (played?.kind ?? 'family-car'),
          set: (choice) => set(withKind(spec, String(choice), preview?.vehicles)),
        })}
        {field('name', { standing: played?.name })}
        {spec.side === 'pursuer' &&
          field('gap', { field: { description: gapHelp, default: 'medium' }, suggestions: GAPS })}
        {spec.side === 'pursuer' &&
          otherQuarries.length > 1 &&
          field('follows', { choices: otherQuarries, standing: played?.follows })}
        {spec.side === 'quarry' &&
          (otherQuarries.length > 0 || spec.escorts !== undefined) &&
          field('escorts', {
            choices: otherQuarries,
            field: { description: 'An escort travels with it, and guards it.' },
          })}
        {field('status', { standing: played?.status ?? 'running', remedy: 'Mend it under Vehicle’s stats.' })}
        {spec.condition !== undefined && field('condition')}
        {canRemove && <Remove name={label} remove={() => set(undefined)} />}
        {field('stats', {
          field: { ...asInTheBook(schemas.stats ?? {}, fieldsOf(spec.stats)), title: 'Vehicle’s stats' },
          standing: played?.stats,
        })}
      </div>
      {crew.map((person, seat) => (
        <PersonSetup
          key={String(withIds[seat]?.id)}
          scene={scene}
          path={`${path}.crew[${seat}]`}
          spec={person}
          played={played?.crew.find(({ id }) => id === withIds[seat]?.id)}
          owner={label}
          canRemove={crew.length > 1}
          set={(changed) => setPerson(seat, changed)}
        />
      ))}
      <button type="button" onClick={addPassenger}>
        Add a passenger
      </button>
    </fieldset>
  );
}
