import type { JsonSchema, Schema } from '../model/schema';

/** The type that a schema describes. */
export type Infer<S extends Schema<unknown>> = Exclude<S['~type'], undefined>;

/** What any field can declare. A field without a default must be given, unless it is `optional`. */
interface FieldOptions<T> {
  readonly default?: T;
  readonly description?: string;
  /** A sentence that is added when a value is refused, such as why a form that the books print is ambiguous. */
  readonly hint?: string;
}

/** What a numeric field can declare. It runs from 0 to a million unless told otherwise. */
interface NumberOptions extends FieldOptions<number> {
  readonly minimum?: number;
  readonly maximum?: number;
  /** What people may write after the number, such as `%` or `km/h`. */
  readonly unit?: string;
  /** Which way helps its owner in a chase, for `playtest`: `higher`, unless given. */
  readonly better?: 'higher' | 'lower' | 'neither';
}

/** A field that may be absent. */
export interface Optional<T> extends Schema<T> {
  readonly optional: true;
}

/** The current value of a sibling field. */
export interface Current<Maximum extends string> extends Schema<number> {
  readonly currentOf: Maximum;
}

/** Holds of fields whose current values all name a sibling. */
type WithMaximums<Fields> = {
  [K in keyof Fields]: Fields[K] extends Current<string> ? Current<keyof Fields & string> : unknown;
};

/** The type of an object with the given fields. */
type ObjectOf<Fields extends Record<string, Schema<unknown>>> = {
  -readonly [K in keyof Fields as Fields[K] extends { optional: true } ? never : K]: Infer<Fields[K]>;
} & {
  -readonly [K in keyof Fields as Fields[K] extends { optional: true } ? K : never]?: Infer<Fields[K]>;
};

const RANGE = { minimum: 0, maximum: 1_000_000 };

/** Builders of plain JSON Schemas from which the compiler infers the types, so that the two cannot disagree. */
export const schema = {
  /** A whole number. */
  integer: (title: string, options: NumberOptions = {}): Schema<number> => ({
    type: 'integer',
    title,
    ...RANGE,
    ...options,
  }),

  /** Any finite number. */
  number: (title: string, options: NumberOptions = {}): Schema<number> => ({
    type: 'number',
    title,
    ...RANGE,
    ...options,
  }),

  /** Yes or no: no, unless told otherwise. */
  boolean: (title: string, options: FieldOptions<boolean> = {}): Schema<boolean> => ({
    type: 'boolean',
    title,
    default: false,
    ...options,
  }),

  /** Free text of up to 200 characters. */
  text: (title: string, options: FieldOptions<string> = {}): Schema<string> => ({
    type: 'string',
    title,
    maxLength: 200,
    ...options,
  }),

  /** In a procedure's input, the name of something that its `vehicle` carries, from one `list` of the ruleset's `parts`. */
  part: (title: string, list: string, options: FieldOptions<string> = {}): Schema<string> => ({
    ...schema.text(title, options),
    partOf: list,
  }),

  /** One of some words. `aliases` are other ways to write them, such as `{ D: 'deadly' }`. */
  oneOf: <const Word extends string>(
    title: string,
    words: readonly Word[],
    options: FieldOptions<NoInfer<Word>> & { aliases?: Readonly<Record<string, NoInfer<Word>>> } = {},
  ): Schema<Word> => ({ type: 'string', title, enum: words, ...options }),

  /** A list: empty, unless told otherwise. One of a fixed length can give each place a title, in `itemTitles`. */
  list: <T>(
    title: string,
    items: Schema<T>,
    options: FieldOptions<readonly NoInfer<T>[]> & {
      minItems?: number;
      maxItems?: number;
      uniqueItems?: boolean;
      itemTitles?: readonly string[];
    } = {},
  ): Schema<T[]> => ({ type: 'array', title, items, default: [], maxItems: 1_000, ...options }),

  /** A whole number that starts at the sibling field `maximum` and never exceeds it, such as hit points left. */
  current: <Maximum extends string>(
    title: string,
    maximum: Maximum,
    options: Omit<NumberOptions, 'default'> = {},
  ): Current<Maximum> => ({
    type: 'integer',
    title,
    ...RANGE,
    ...options,
    currentOf: maximum,
  }),

  /** As `current`, but for something that is spent, such as luck or fuel. It is never taken for health. */
  resource: <Maximum extends string>(
    title: string,
    maximum: Maximum,
    options: Omit<NumberOptions, 'default'> = {},
  ): Current<Maximum> => ({
    ...schema.current(title, maximum, options),
    resource: true,
  }),

  /**
   * Several stats as the books print them in one, such as `1D6+2`. Each named group of `pattern` fills the sibling of
   * its name, or else `defaults` does. It is matched in upper case and without spaces, and is never in the state.
   */
  notation: (
    title: string,
    { pattern, example, defaults = {} }: { pattern: RegExp; example: string; defaults?: Record<string, unknown> },
  ): Optional<string> => ({
    type: 'string',
    title,
    description: `As the books print it, such as ${example}.`,
    maxLength: 40,
    pattern: pattern.source,
    patternHint: `must be written like ${example}`,
    examples: [example],
    notation: defaults,
    optional: true,
  }),

  /** Marks a field as the rules' own bookkeeping. It needs a default, and starts afresh in the next chase. */
  tracked: <T>(field: Schema<T>): Schema<T> => ({ ...field, readOnly: true }),

  /** Marks a field that people may set, but whose changes would only clutter the log. */
  quiet: <Field extends JsonSchema>(field: Field): Field => ({ ...field, quiet: true }),

  /** Marks a stat, such as a size, that anyone on the road can judge. The other side's sums and chances may rest on it. */
  visible: <Field extends JsonSchema>(field: Field): Field => ({ ...field, visible: true }),

  /** Marks a field, such as a speed, that starts afresh in the next chase. */
  passing: <Field extends JsonSchema>(field: Field): Field => ({ ...field, passing: true }),

  /** Marks bookkeeping, such as a hidden fault, that carries over to the next chase. */
  lasting: <Field extends JsonSchema>(field: Field): Field => ({ ...field, passing: false }),

  /** Lets a field be absent, in place of having a default. */
  optional: <T>({ default: _, ...field }: Schema<T>): Optional<T> => ({ ...field, optional: true }),

  /** An object with these fields and no others. */
  object: <Fields extends Record<string, Schema<unknown>>>(
    fields: Fields & NoInfer<WithMaximums<Fields>>,
    options: { title?: string; description?: string; default?: object } = {},
  ): Schema<ObjectOf<Fields>> => ({
    type: 'object',
    ...options,
    properties: fields,
    required: Object.entries<JsonSchema>(fields)
      .filter(([, field]) => !field.optional && !field.currentOf && field.default === undefined)
      .map(([name]) => name),
    additionalProperties: false,
  }),
};
