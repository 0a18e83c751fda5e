import { type Chase, candidatesFor, type JsonSchema, presentValues, type Stats } from '@chasekit/core';
import { startingValues, withoutRuledOut } from '@chasekit/core/forms';
import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import { Candidates } from '../forms/control';
import { Fields } from '../forms/fields';
import { Form } from '../forms/form';
import { fieldsOf, withLinkedValues, withoutBlanks } from '../forms/values';
import { Newcomer } from './newcomer';

interface StepProps {
  readonly chase: Chase;
  /** Whether the fields change the chase's own, which then show in them. */
  readonly overlay?: boolean;
  submit(name: string, values: Stats): void;
}

function StepForm({
  chase: { ruleset, state, prompt },
  name,
  schema,
  overlay,
  submit,
}: StepProps & { name: string; schema: JsonSchema }): ComponentChild {
  const { properties = {}, required = [] } = schema;
  const acting =
    prompt?.type === 'choice' ? prompt : { vehicle: state.vehicles[0]?.id, crew: state.vehicles[0]?.crew[0]?.id };
  const [values, setValues] = useState<Stats>({
    ...(required.includes('vehicle') && { vehicle: acting.vehicle }),
    ...(name === 'crew' && { crew: acting.crew }),
    ...startingValues(prompt, name, schema),
  });
  const isSubject = (key: string): boolean => required.includes(key) && properties[key]?.refersTo !== undefined;
  const changesSubject = name === 'vehicle' || name === 'crew';
  const present = overlay ? presentValues(state, values) : {};
  const set = (changed: Stats): void => {
    // What was typed for one vehicle or person is not meant for the next.
    const isForAnother = changesSubject && changed[name] !== values[name];
    const possible = Object.entries(withoutRuledOut(state, schema, changed, ruleset));
    setValues(Object.fromEntries(possible.filter(([key]) => !isForAnother || isSubject(key))));
  };
  const attempt = (): void => {
    const stats =
      properties.stats &&
      withLinkedValues(properties.stats, fieldsOf(present.stats), withoutBlanks(fieldsOf(values.stats)));
    const goal =
      name === 'goal' && values.goal
        ? { ...fieldsOf(present.goal), ...withoutBlanks(fieldsOf(values.goal)) }
        : values.goal;
    const given = withoutBlanks({ ...values, stats, goal });
    const hasStanding = changesSubject || required.some((key) => present[key] !== undefined);
    if (
      overlay &&
      hasStanding &&
      Object.keys(given).every((key) => isSubject(key) || key === 'secret') &&
      (!changesSubject || name in given)
    )
      throw new Error('Nothing has been changed.');
    submit(name, given);
  };
  const standing = changesSubject
    ? { ...present, driver: state.vehicles.find(({ id }) => id === values.vehicle)?.crew[0]?.id }
    : presentValues(state, {});
  return (
    <Candidates.Provider value={(field) => candidatesFor(state, field, values, ruleset)}>
      <Form action="Apply" values={values} submit={attempt}>
        <Fields field={schema} path="" value={values} standing={overlay ? standing : undefined} set={set} />
      </Form>
    </Candidates.Provider>
  );
}

/** Picks one of the referee's steps, and shows its form. */
export function RefereeStep({
  schemas,
  first,
  ...props
}: StepProps & { schemas: Readonly<Record<string, JsonSchema>>; first?: string | undefined }): ComponentChild {
  const [name, setName] = useState(first ?? Object.keys(schemas)[0] ?? '');
  const schema = schemas[name] ?? {};
  return (
    <>
      <select
        class="step"
        aria-label="What to do"
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      >
        {Object.entries(schemas).map(([key, { title }]) => (
          <option key={key} value={key}>
            {title}
          </option>
        ))}
      </select>
      <p class="muted">{schema.description}</p>
      {props.overlay && name === 'add-vehicle' ? (
        <Newcomer chase={props.chase} submit={(values) => props.submit(name, values)} />
      ) : (
        <StepForm key={name} name={name} schema={schema} {...props} />
      )}
    </>
  );
}
