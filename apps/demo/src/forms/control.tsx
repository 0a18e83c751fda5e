import type { JsonSchema } from '@chasekit/core';
import { humanize } from '@chasekit/core/display';
import { type ComponentChild, createContext } from 'preact';
import { useContext, useId } from 'preact/hooks';
import { FaultsAtFields } from './form';

/** Something that a select offers. */
export interface Candidate {
  readonly id: string;
  readonly name: string;
}

/** What a field that holds an id could name. */
export const Candidates = createContext<(field: JsonSchema) => readonly Candidate[] | undefined>(() => undefined);

/** Whether the `standing` values allow for all that is typed, as in setting a chase up, and so are what will be played. */
export const IsPreview = createContext(false);

export interface FieldProps {
  readonly field: JsonSchema;
  readonly path: string;
  /** What has been put in. It is kept exactly, even where it is the same as the standing value. */
  readonly value: unknown;
  /** What shows while nothing has been put in. */
  readonly standing?: unknown;
  readonly choices?: readonly Candidate[] | undefined;
  /** What to do if it is not played as it was typed. */
  readonly remedy?: string;
  /** For a sentence, which needs more room than a number. */
  readonly isWide?: boolean;
  /** Words to offer where any text can be typed. */
  readonly suggestions?: readonly string[];
  set(value: unknown): void;
}

export const titleOf = ({ field, path }: FieldProps): string => field.title ?? humanize(path);

const allows = ({ type }: JsonSchema, name: string): boolean => [type].flat().includes(name);

export const canUnset = ({ field, standing }: FieldProps): boolean =>
  allows(field, 'null') && standing !== undefined && standing !== null;

/** The rules may adjust what is typed, as a trait does, and a stat may overrule a status. */
function playedOtherwise({ value, standing, remedy = '' }: FieldProps): string | undefined {
  if (value === undefined || value === '' || standing === undefined) return undefined;
  const isSame =
    typeof standing === 'number'
      ? Number.parseFloat(String(value).normalize('NFKC').replace('−', '-')) === standing
      : String(value).trim() === String(standing);
  return isSame ? undefined : `It is played as: ${standing}. ${remedy}`;
}

function choicesOf({ field, choices }: FieldProps, candidates: FieldProps['choices']): FieldProps['choices'] {
  const words = field.enum?.flatMap((word) =>
    word === null ? [] : { id: String(word), name: humanize(String(word)) },
  );
  return choices ?? candidates ?? words;
}

/** Numbers are taken as text too: a browser's number input would turn `4/8` into 48 without a word. */
export function Control(props: FieldProps): ComponentChild {
  const { field, path, value, standing = field.default, suggestions, set } = props;
  const id = useId();
  const { atFields, isSent } = useContext(FaultsAtFields);
  const choices = choicesOf(props, useContext(Candidates)(field));
  const isTyped = value !== undefined && value !== '';
  // The box must not show another in the place of one that has been removed.
  const isStray = isTyped && value !== null && choices?.every((choice) => choice.id !== String(value));
  const fault = isTyped || isSent ? atFields.get(path) : undefined;
  const played = useContext(IsPreview) && atFields.size === 0 ? playedOtherwise(props) : undefined;
  const shown = value === undefined ? standing : value;
  const common = {
    id,
    'data-path': path,
    'data-label': titleOf(props),
    'data-stray': isStray || undefined,
    'aria-invalid': fault !== undefined,
    'aria-describedby': `${id}-hint`,
  };
  const isTick = allows(field, 'boolean');
  const mayBeBlank = standing === undefined || standing === null || canUnset(props) || field.optional === true;
  return (
    <div class={['field', isTick && 'tick', isTyped && 'typed', props.isWide && 'wide'].filter(Boolean).join(' ')}>
      <label for={id}>{titleOf(props)}</label>
      {isTick ? (
        <input
          {...common}
          type="checkbox"
          checked={shown === true}
          onChange={({ currentTarget }) => set(currentTarget.checked)}
        />
      ) : choices ? (
        <select
          {...common}
          value={String(shown ?? '')}
          onChange={({ currentTarget }) => set(currentTarget.value || (canUnset(props) ? null : undefined))}
        >
          {mayBeBlank && <option value="">—</option>}
          {isStray && <option value={String(value)}>(removed)</option>}
          {choices.map((choice) => (
            <option key={choice.id} value={choice.id}>
              {choice.name}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...common}
          type="text"
          autoComplete="off"
          list={suggestions && `${id}-list`}
          value={String(shown ?? '')}
          placeholder={value === null ? '' : String(standing ?? '')}
          onInput={({ currentTarget }) =>
            set(currentTarget.value === '' && canUnset(props) ? null : currentTarget.value)
          }
        />
      )}
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((word) => (
            <option key={word} value={word} />
          ))}
        </datalist>
      )}
      <small id={`${id}-hint`} class={fault || played ? 'fault' : 'muted'}>
        {fault ?? played ?? field.description}
      </small>
    </div>
  );
}
