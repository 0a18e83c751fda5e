/** The part of JSON Schema that chasekit reads itself. Ajv checks every other keyword of draft 7. */
export interface JsonSchema {
  readonly type?: string | readonly string[];
  readonly title?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly required?: readonly string[];
  readonly items?: JsonSchema;
  /** What forms call each place of a list. */
  readonly itemTitles?: readonly string[];
  /** Bookkeeping that the rules keep: forms hide it, and its changes are `quiet`. */
  readonly readOnly?: boolean;
  /** Its changes are `quiet`, but forms show it. */
  readonly quiet?: boolean;
  /** Anyone on the road can judge it, so the other side's sums and chances may rest on it. */
  readonly visible?: boolean;
  /** The sibling field that this one starts at and never exceeds. */
  readonly currentOf?: string;
  /** A current value that is spent, and says nothing of its owner's condition. */
  readonly resource?: boolean;
  /** Whether it starts afresh in the next chase. Unless this says otherwise, bookkeeping does and all else lasts. */
  readonly passing?: boolean;
  readonly unit?: string;
  readonly aliases?: Readonly<Record<string, string | number>>;
  readonly hint?: string;
  readonly better?: 'higher' | 'lower' | 'neither';
  /** Marks a field that is only ever written: the defaults of the siblings that its `pattern` fills. */
  readonly notation?: Readonly<Record<string, unknown>>;
  readonly pattern?: string;
  readonly [keyword: string]: unknown;
}

/** A plain JSON Schema that also tells the compiler which type it describes. */
export interface Schema<T> extends JsonSchema {
  readonly '~type'?: T;
}
