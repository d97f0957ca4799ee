import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Form, type FormProps } from './form.tsx';

interface DialogProps {
  readonly title: string;
  /** Without this, it cannot be dismissed. */
  onClose?(): void;
  readonly wide?: boolean;
  readonly children?: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it gives the focus back to whatever opened it.
    return () => element?.close();
  }, []);

  function closed({ currentTarget }: { currentTarget: HTMLDialogElement }): void {
    if (!currentTarget.isConnected) return;
    if (onClose) onClose();
    else currentTarget.showModal();
  }

  return (
    <dialog ref={dialog} class={wide ? 'wide' : undefined} aria-labelledby={titleId} onClose={closed}>
      <div class="stack">
        <h2 id={titleId}>{title}</h2>
        {children}
      </div>
      {onClose && (
        <button type="button" class="dialog-close" aria-label="Close" onClick={onClose}>
          ×
        </button>
      )}
    </dialog>
  );
}

type FormDialogProps = FormProps & DialogProps & { onClose(): void };

/** Closes once `onSubmit` has succeeded. `onCancel` hears of the Cancel button, but not of Escape, which may be a slip. */
export function FormDialog({ title, wide, onClose, onSubmit, onCancel, ...form }: FormDialogProps): VNode {
  function cancel(): void {
    onCancel?.();
    onClose();
  }

  return (
    <Dialog title={title} wide={wide} onClose={onClose}>
      <Form {...form} onSubmit={() => onSubmit().then(onClose)} onCancel={cancel} />
    </Dialog>
  );
}
