import { callHost } from '../errors';
import type { Message, Messages, Term, Value, Values } from '../model/events';
import { isRecord, own } from '../model/json';
import { once } from '../model/once';
import type { Ruleset } from '../model/ruleset';
import { isOnLegs } from '../rules/ranking';
import { ENGLISH } from './english';

/** A key or id as words: `sports-car` and `sportsCar` both give `Sports car`. */
export function humanize(key: string): string {
  const words = key
    .slice(key.lastIndexOf('.') + 1)
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[-_]+/g, ' ')
    .trim()
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1) || key;
}

/** A chance as a percentage. It never rounds a possibility to 0%, or a risk to 100%. */
export function describeChance(chance: number, digits = 0): string {
  const step = 10 ** -digits;
  if (chance > 0 && chance * 100 < step / 2) return `<${step.toFixed(digits)}%`;
  if (chance < 1 && chance * 100 >= 100 - step / 2) return `>${(100 - step).toFixed(digits)}%`;
  return `${(chance * 100).toFixed(digits)}%`;
}

/** A number with its sign, as modifiers are written. */
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

const isMessage = (value: Value): value is Message => isRecord(value) && typeof value.key === 'string';

const messagesOf = once(({ messages }: Ruleset) => new Map(Object.entries({ ...ENGLISH, ...messages })));

/** Puts messages into words: the host's if it has them, else the ruleset's, else the engine's, else the key itself. */
export class Wording {
  private readonly messages: ReadonlyMap<string, Messages[string]>;

  constructor(
    readonly ruleset: Ruleset,
    readonly overrides?: Messages,
    /** The prefixes under which a key is looked up, in order. */
    private readonly prefixes: readonly string[] = [''],
  ) {
    this.messages = messagesOf(ruleset);
  }

  /** The wording for a kind of vehicle. For a runner or a rider, `foot.KEY` or `mount.KEY`, or `legs.KEY` for both, goes before `KEY`. */
  about({ kind }: { readonly kind?: unknown }): Wording {
    return isOnLegs({ kind }) ? new Wording(this.ruleset, this.overrides, [`${kind}.`, 'legs.', '']) : this;
  }

  find(key: string): Messages[string] | undefined {
    return this.firstOf(key, this.hostsMessage) ?? this.firstOf(key, (name) => this.messages.get(name));
  }

  private readonly hostsMessage = (key: string): Messages[string] | undefined => own(this.overrides, key);

  private firstOf(key: string, lookUp: Wording['hostsMessage']): Messages[string] | undefined {
    for (const prefix of this.prefixes) {
      const message = lookUp(prefix + key);
      if (message !== undefined) return message;
    }
    return undefined;
  }

  say(key: string, values: Values = {}): string {
    const template = this.find(key);
    if (template === undefined) {
      const title = key.startsWith('procedure.') && own(this.ruleset.procedures, key.slice('procedure.'.length))?.title;
      if (title) return title;
      // Without this, two options on different targets would read alike.
      const subjects = key.startsWith('option.') ? [values.target, values.person, values.detail] : [];
      return [humanize(key), ...subjects.flatMap((value) => (value === undefined ? [] : this.show(value)))].join(' ');
    }
    const fill = (): string =>
      typeof template === 'function'
        ? template(shown)
        : template.replace(/\{([^{}]*)\}/g, (placeholder, name: string) => own(shown, name) ?? placeholder);
    const shown: Record<string, string> = {};
    for (const [name, value] of Object.entries(values)) if (value !== undefined) shown[name] = this.show(value);
    return template === this.firstOf(key, this.hostsMessage) ? callHost(`message "${key}"`, fill) : fill();
  }

  show(value: Value | undefined): string {
    if (value === null || value === undefined) return this.say('none');
    if (typeof value === 'boolean') return this.say(value ? 'yes' : 'no');
    if (typeof value === 'number') return value < 0 ? `−${this.show(-value)}` : `${Math.round(value * 1000) / 1000}`;
    if (typeof value === 'string') return value;
    if (isMessage(value)) return this.about(value.values ?? {}).say(value.key, value.values ?? {});
    // A plugin in plain JavaScript, or a damaged save, may hold a record that is no message.
    if (!Array.isArray(value)) return JSON.stringify(value);
    if (value.length === 0) return this.say('none');
    return value.map((item) => this.show(item)).join(typeof value[0] === 'number' ? ' ' : ', ');
  }

  /** The person and their vehicle, or the vehicle alone if there is nobody or they share its name. */
  who({ vehicle, crew }: Values): string {
    if (vehicle === undefined) return '';
    return crew === undefined || crew === vehicle ? this.show(vehicle) : this.say('who', { vehicle, crew });
  }

  /** Some text, marked if it is the referee's secret. */
  marked(text: string, isSecret: boolean | undefined): string {
    return isSecret ? this.say('secret', { text }) : text;
  }

  termName({ key, label, secret }: Term): string {
    return this.marked(label ?? this.say(`term.${key}`), secret);
  }

  /** A check's arithmetic. Terms of 0 after the first would only be noise. Without a total, there is more that is hidden. */
  sum(terms: readonly Term[], total?: number): string {
    const nameOf = (term: Term): string => this.termName(term);
    const told = terms.filter((term, index) => index === 0 || term.value !== 0);
    const parts = told.map((term, index) =>
      index === 0
        ? `${nameOf(term)} ${this.show(term.value)}`
        : `${term.value < 0 ? '−' : '+'} ${nameOf(term)} ${Math.abs(term.value)}`,
    );
    if (total === undefined) return this.say('part-sum', { terms: parts.join(' ') });
    const result = this.say('total', { total });
    if (told.length === 1 && told[0]?.value === total) return `${nameOf(told[0])} ${result}`;
    return parts.length === 0 ? result : `${parts.join(' ')} = ${result}`;
  }

  gap(gap: number): string {
    return this.show(this.ruleset.gap.describe?.(gap) ?? { key: 'gap', values: { gap } });
  }
}
