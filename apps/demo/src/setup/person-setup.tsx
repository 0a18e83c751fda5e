import type { CrewMember } from '@chasekit/core';
import type { ComponentChild } from 'preact';
import { Field, Folded, typedIn } from '../forms/fields';
import { asInTheBook, fieldsOf } from '../forms/values';
import { type PartProps, setupSchemas } from './draft';
import { fieldsFor, Remove } from './part';

interface PersonProps extends PartProps {
  /** The person as they will be played. */
  readonly played: CrewMember | undefined;
  readonly owner: string;
  readonly canRemove: boolean;
}

export function PersonSetup({ played, owner, canRemove, ...props }: PersonProps): ComponentChild {
  const { scene, path, spec, set } = props;
  const { person: schemas } = setupSchemas(scene.ruleset);
  const field = fieldsFor(schemas, props);
  const { kind: weaponKind, ...weaponFields } = schemas.weapon?.properties ?? {};
  const weaponStats = { title: 'Weapon’s stats', properties: weaponFields };
  const weapon = typeof spec.weapon === 'string' ? { kind: spec.weapon } : fieldsOf(spec.weapon);
  const stats = asInTheBook(schemas.stats ?? {}, fieldsOf(spec.stats));
  const name = `${spec.name || played?.name || 'Someone'} of ${owner}`;
  return (
    <fieldset class="person" aria-label={name}>
      <div class="fields">
        {field('name', { standing: played?.name })}
        {field('skill', { standing: played?.skill ?? 'competent' })}
        <Field
          field={{ ...weaponKind, title: 'Weapon', optional: true }}
          path={`${path}.weapon.kind`}
          value={weapon.kind}
          standing={played?.weapon?.kind}
          set={(kind = '') => set({ ...spec, weapon: { ...weapon, kind } })}
        />
        {field('status', { standing: played?.status ?? 'active', remedy: 'Heal them under Stats.' })}
        {field('player')}
        {canRemove && <Remove name={name} remove={() => set(undefined)} />}
        <Folded title="Stats" typed={typedIn(stats, spec.stats) + typedIn(weaponStats, weapon)}>
          <div class="fields">
            {field('spare')}
            {spec.condition !== undefined && field('condition')}
          </div>
          {field('stats', { open: true, field: { ...stats, title: 'Person' }, standing: played?.stats })}
          {played?.weapon && (
            <Field
              open
              field={weaponStats}
              path={`${path}.weapon`}
              value={weapon}
              standing={played.weapon}
              set={(changed) => set({ ...spec, weapon: changed })}
            />
          )}
        </Folded>
      </div>
    </fieldset>
  );
}
