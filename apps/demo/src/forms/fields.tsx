import type { JsonSchema, Stats } from '@chasekit/core';
import type { ComponentChild } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { Control, canUnset, type FieldProps, IsPreview, titleOf } from './control';
import { fieldsOf, withoutBlanks, withTyped } from './values';

/** The browser folds and unfolds it. `open` says only how it starts. */
export function Folded({ title, typed = 0, open, children }: FoldedProps): ComponentChild {
  const [startsOpen] = useState(open);
  return (
    <details open={startsOpen}>
      <summary>
        <span>{title}</span>
        {typed > 0 && <span class="count">{typed} set</span>}
      </summary>
      {children}
    </details>
  );
}

interface FoldedProps {
  readonly title: string;
  /** How many of its fields have been filled in. */
  readonly typed?: number;
  readonly open?: boolean | undefined;
  readonly children: ComponentChild;
}

function List(props: FieldProps): ComponentChild {
  const { field, path, value, standing, set } = props;
  const { items: item = {}, itemTitles } = field;
  const items: unknown[] = [value ?? standing ?? []].flat();
  const played: unknown[] = useContext(IsPreview) ? [standing].flat() : [];
  const added = itemTitles?.map(() => '') ?? [item.properties ? {} : ''];
  return (
    <Folded title={titleOf(props)} typed={value ? items.length : 0}>
      {field.description && <p class="muted">{field.description}</p>}
      <div class={value ? 'list' : 'list untyped'}>
        {items.map((one, place) => (
          <div key={place} class="item">
            <Field
              field={{ ...item, title: itemTitles?.[place] ?? `${item.title ?? titleOf(props)} ${place + 1}` }}
              path={`${path}[${place}]`}
              value={one}
              standing={played[place]}
              set={(changed) => set(items.with(place, changed ?? ''))}
            />
            {!itemTitles && (
              <button type="button" onClick={() => set(items.toSpliced(place, 1))}>
                Remove
              </button>
            )}
          </div>
        ))}
      </div>
      {(!itemTitles || items.length === 0) && (
        <button type="button" onClick={() => set([...items, ...added])}>
          Add
        </button>
      )}
      {itemTitles && value !== undefined && (
        <button type="button" onClick={() => set(undefined)}>
          Clear
        </button>
      )}
    </Folded>
  );
}

const editableIn = ({ properties = {} }: JsonSchema): [string, JsonSchema][] =>
  Object.entries(properties).filter(([, child]) => !child.readOnly && (child.type ?? child.enum));

/** How many of a schema's fields have been filled in. */
export const typedIn = (field: JsonSchema, value: unknown): number =>
  editableIn(field).filter(([name]) => name in withoutBlanks(fieldsOf(value))).length;

/** Groups of stats are long and seldom needed, so they start folded. */
function Group(props: FieldProps & { open?: boolean | undefined }): ComponentChild {
  const { field, path, value, set, open = path.endsWith(']') } = props;
  if (editableIn(field).length === 0) return null;
  return (
    <Folded title={field.title ?? 'Details'} typed={open ? 0 : typedIn(field, value)} open={open}>
      {canUnset(props) && (
        <Control
          field={{ type: 'boolean', title: `No ${titleOf(props).toLowerCase()}` }}
          path={`${path}.`}
          value={value === null || undefined}
          set={(gone) => set(gone ? null : undefined)}
        />
      )}
      {value !== null && <Fields {...props} />}
    </Folded>
  );
}

export function Field(props: FieldProps & { open?: boolean | undefined }): ComponentChild {
  if (props.field.properties) return <Group {...props} />;
  return props.field.items ? <List {...props} /> : <Control {...props} />;
}

/** The fields of any of core's schemas. `set` gets only what has been put in. */
export function Fields({
  field,
  path,
  value,
  standing,
  set,
}: Omit<FieldProps, 'set'> & { set(value: Stats): void }): ComponentChild {
  const values = fieldsOf(value);
  return (
    <div class="fields">
      {editableIn(field).map(([name, child]) => (
        <Field
          key={name}
          field={child}
          path={path ? `${path}.${name}` : name}
          value={values[name]}
          standing={fieldsOf(standing)[name]}
          open={field.required?.includes(name) || undefined}
          set={(changed) => set(withTyped(values, name, child, changed))}
        />
      ))}
    </div>
  );
}
