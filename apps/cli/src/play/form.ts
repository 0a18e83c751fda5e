import { type Chase, candidatesFor, type JsonSchema, presentValues, type Stats } from '@chasekit/core';
import { humanize } from '@chasekit/core/display';
import { withoutRuledOut } from '@chasekit/core/forms';
import { typedValue } from '../loading/read-file';
import type { Dialog, Item } from './dialog';

const DONE = ':done';
const CANCEL = ':cancel';
const CHANGE_OR_UNSET = [
  { value: 'change', label: 'Change it' },
  { value: 'unset', label: 'Remove it' },
];

const asFields = (value: unknown): Stats => (typeof value === 'object' && value !== null ? { ...value } : {});
const shown = (value: unknown): string => (typeof value === 'object' ? JSON.stringify(value) : String(value));

/** Asks for the fields of any schema: the required ones in turn, and then any others from a menu. */
export class Form {
  constructor(
    private readonly dialog: Dialog,
    private readonly chase: Chase,
    /** Whether the fields change the chase's own, whose present values then show. */
    private readonly overlay: boolean,
  ) {}

  /** Returns nothing if the person backs out. Passing `earlier` values lets them mend what was refused. */
  async fill(schema: JsonSchema, earlier: Stats = {}, present?: Stats): Promise<Stats | undefined> {
    let values = earlier;
    const fields = Object.entries(schema.properties ?? {}).filter(
      ([, field]) => !field.readOnly && (field.type ?? field.enum),
    );
    const now = (): Stats => present ?? (this.overlay ? presentValues(this.chase.state, values) : {});
    const ask = async (name: string, field: JsonSchema): Promise<void> => {
      const value = await this.ask(name, field, values, now()[name]);
      values = withoutRuledOut(this.chase.state, schema, { ...values, [name]: value }, this.chase.ruleset);
      // What has just been typed stays even if it does not fit, so that the refusal can say why.
      if (value === undefined) delete values[name];
      else values[name] = value;
    };
    for (const [name, field] of fields)
      if (schema.required?.includes(name) && !(name in values)) await ask(name, field);
    for (;;) {
      const items = fields.map(([name, { title = humanize(name), default: usual, properties }]): Item => {
        const standing = properties ? undefined : (now()[name] ?? usual);
        const value = name in values ? ` → ${shown(values[name])}` : '';
        return { value: name, label: `${title}${standing === undefined ? '' : `: ${shown(standing)}`}${value}` };
      });
      const picked = await this.dialog.select(schema.title ?? 'Fields', [
        { value: DONE, label: 'Done' },
        ...items,
        { value: CANCEL, label: 'Cancel' },
      ]);
      const field = schema.properties?.[picked];
      if (!field) return picked === DONE ? values : undefined;
      await ask(picked, field);
    }
  }

  private choices(field: JsonSchema, values: Stats): Item[] | undefined {
    const { enum: words, type } = field;
    const candidates = candidatesFor(this.chase.state, field, values, this.chase.ruleset);
    if (candidates) return candidates.map(({ id, name }) => ({ value: id, label: name }));
    return (type === 'boolean' ? ['yes', 'no'] : words?.filter((word) => word !== null))?.map((word) => ({
      value: String(word),
      label: String(word),
    }));
  }

  private async ask(name: string, field: JsonSchema, values: Stats, present: unknown): Promise<unknown> {
    const title = field.title ?? humanize(name);
    const canUnset = [field.type].flat().includes('null') && present !== undefined && present !== null;
    if (canUnset && (await this.dialog.select(title, CHANGE_OR_UNSET)) === 'unset') return null;
    if (field.properties) return this.fill({ ...field, title }, asFields(values[name]), asFields(present));
    const message = field.description ? `${title}. ${field.description}` : title;
    const choices = this.choices(field, values);
    if (choices?.length) return this.dialog.select(message, choices);
    const typed = await this.dialog.text(field.items ? `${message} (a list, as [one, two])` : message);
    if (typed.trim() === '') return undefined;
    return field.items ? typedValue(typed, title) : typed;
  }
}
