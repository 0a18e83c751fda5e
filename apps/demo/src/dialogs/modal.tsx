import type { ComponentChild, ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Once anything in a form of it has been changed, it asks before it closes. */
export function Modal({
  title,
  close,
  children,
}: {
  title: string;
  close(): void;
  children: ComponentChildren;
}): ComponentChild {
  const dialog = useRef<HTMLDialogElement>(null);
  const keepEditing = useRef<HTMLButtonElement>(null);
  const isEdited = useRef(false);
  const [asking, setAsking] = useState(false);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    element?.showModal();
    return () => {
      // While the dialog is open, nothing behind it can have the focus.
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  useLayoutEffect(() => {
    if (asking) keepEditing.current?.focus();
  }, [asking]);
  const leave = (event: Event): void => {
    event.preventDefault();
    if (isEdited.current) setAsking(!asking);
    else close();
  };
  const noteEdit = ({ target }: Event): void => {
    isEdited.current ||= target instanceof Element && target.closest('form') !== null;
  };
  return (
    <dialog
      ref={dialog}
      aria-labelledby="dialog-title"
      onInput={noteEdit}
      // A browser lets a page turn down only one cancel in a row, so the key is caught first.
      onKeyDown={(event) => event.key === 'Escape' && leave(event)}
      onCancel={(event) => event.target === dialog.current && leave(event)}
      onClose={close}
    >
      <h2 id="dialog-title">{title}</h2>
      {asking && (
        <div role="alert" class="notice error unsaved">
          <strong>Discard what you have entered?</strong>
          <button type="button" onClick={close}>
            Discard it
          </button>
          <button type="button" ref={keepEditing} onClick={() => setAsking(false)}>
            Keep editing
          </button>
        </div>
      )}
      {children}
      <button type="button" class="close" onClick={leave}>
        Close
      </button>
    </dialog>
  );
}
