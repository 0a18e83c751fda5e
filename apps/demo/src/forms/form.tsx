import { isChaseError } from '@chasekit/core';
import { messageOf } from '@chasekit/core/display';
import { type ComponentChild, type ComponentChildren, createContext } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** A refusal in the form's own words. */
interface Faults {
  readonly summary: string;
  /** By the name of the control. */
  readonly atFields: ReadonlyMap<string, string>;
}

/** A field that is still empty shows its fault only once the form `isSent`. */
export const FaultsAtFields = createContext({ atFields: new Map() as Faults['atFields'], isSent: false });

const labelOf = (control: HTMLElement): string => control.dataset.label ?? '';

/** A fault that shows only in the state after an edit has a path that starts with a place that the form lacks. */
function controlAt(controls: readonly HTMLElement[], path: string): HTMLElement | undefined {
  const pathOf = (control: HTMLElement): string => control.dataset.path ?? '';
  return (
    controls.find((control) => pathOf(control) === path) ??
    controls.find(
      (control) =>
        path.endsWith(`.${pathOf(control).replace(/^(vehicle|crew)\./, '')}`) && !pathOf(control).includes('['),
    ) ??
    controls.find((control) => pathOf(control).startsWith(`${path}.`) || pathOf(control).startsWith(`${path}[`))
  );
}

function faultsIn(form: HTMLFormElement, error: unknown): Faults {
  const controls = [...form.querySelectorAll<HTMLElement>('[data-path]')];
  const labels = new Map(controls.map((control) => [control.dataset.path?.split('.').at(-1), labelOf(control)]));
  const withLabels = (text: string): string =>
    text.replace(/(?<!["\w])(?:(?<=at most )[a-z]+\b|[a-z]+[A-Z]\w*)/g, (name) => labels.get(name) ?? name);
  const atFields = new Map<string, string>();
  const lines = (isChaseError(error) ? error.problems : []).map(({ path, message }) => {
    const control = controlAt(controls, path);
    const owner = control?.closest('fieldset[aria-label]')?.getAttribute('aria-label');
    const complaint = control?.dataset.stray ? 'names one that has been removed. Pick another' : withLabels(message);
    const sentence = `${control ? labelOf(control) : withLabels(path.split('.').at(-1) ?? 'It')} ${complaint}.`;
    if (control) atFields.set(control.dataset.path ?? '', sentence);
    return owner ? `${owner}: ${sentence}` : sentence;
  });
  return { summary: lines.length > 0 ? lines.join('\n') : withLabels(messageOf(error)), atFields };
}

function showFirstFault(form: HTMLFormElement | null): void {
  const wrong = form?.querySelector<HTMLElement>('[aria-invalid="true"]');
  for (let group = wrong?.closest('details'); group; group = group.parentElement?.closest('details')) group.open = true;
  wrong?.focus();
  wrong?.scrollIntoView({ block: 'center' });
}

interface FormProps {
  readonly action: string;
  /** What the fields hold. A refusal lasts only until that changes, as its paths may then mean other fields. */
  readonly values: unknown;
  /** The error that those values would meet, where that can be known beforehand. */
  readonly foreseen?: unknown;
  readonly children: ComponentChildren;
  submit(): void;
}

/** Core checks what is submitted, and `submit` throws to refuse it. Each problem then shows at its field. */
export function Form({ action, values, foreseen, submit, children }: FormProps): ComponentChild {
  const form = useRef<HTMLFormElement>(null);
  const wantsFocus = useRef(false);
  const [refusal, setRefusal] = useState<{ error: unknown; of: unknown }>();
  const [faults, setFaults] = useState<Faults>();
  const error = refusal && refusal.of === values ? refusal.error : foreseen;
  // The faults are worded by the labels of the fields, so those must have been drawn.
  useLayoutEffect(() => setFaults(error && form.current ? faultsIn(form.current, error) : undefined), [error]);
  useLayoutEffect(() => {
    if (faults && wantsFocus.current) showFirstFault(form.current);
    wantsFocus.current = false;
  }, [faults]);
  const attempt = (event: Event): void => {
    event.preventDefault();
    try {
      submit();
    } catch (thrown) {
      wantsFocus.current = true;
      setRefusal({ error: thrown, of: values });
    }
  };
  return (
    <form ref={form} onSubmit={attempt}>
      <FaultsAtFields.Provider value={{ atFields: faults?.atFields ?? new Map(), isSent: refusal !== undefined }}>
        {children}
      </FaultsAtFields.Provider>
      <div class="submit">
        {faults && refusal && (
          <p role="alert" class="fault">
            {faults.summary}
          </p>
        )}
        <button type="submit" class="primary">
          {action}
        </button>
      </div>
    </form>
  );
}
