import type { JsonSchema } from '@chasekit/core';
import type { ComponentChild } from 'preact';
import type { FieldProps } from '../forms/control';
import { Field } from '../forms/fields';
import type { PartProps } from './draft';

/** Makes the fields of one part of a draft, each by its name. */
export const fieldsFor =
  (schemas: Readonly<Record<string, JsonSchema>>, { path, spec, set }: PartProps) =>
  (name: string, props: Partial<FieldProps> & { open?: boolean } = {}): ComponentChild => (
    <Field
      key={name}
      path={path ? `${path}.${name}` : name}
      value={spec[name]}
      set={(value) => set({ ...spec, [name]: value })}
      {...props}
      field={{ ...schemas[name], ...props.field }}
    />
  );

export function Remove({ name, remove }: { name: string; remove(): void }): ComponentChild {
  return (
    <button type="button" class="remove" aria-label={`Remove ${name}`} onClick={remove}>
      ✕
    </button>
  );
}
