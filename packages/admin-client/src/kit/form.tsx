import { useAction } from '@parlour/client-kit/use-action.ts';
import type { ComponentChildren, VNode } from 'preact';
import { ErrorLine } from './notices.tsx';

export interface FormProps {
  /** The text of its button. */
  readonly submit: string;
  /** What this throws is shown above the button, and the fields keep their values. */
  onSubmit(): Promise<unknown>;
  onCancel?(): void;
  readonly danger?: boolean;
  readonly disabled?: boolean;
  readonly children?: ComponentChildren;
}

export function Form({ submit, onSubmit, onCancel, danger, disabled, children }: FormProps): VNode {
  const { run, busy, error } = useAction();

  function send(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    run(onSubmit);
  }

  return (
    <form class="stack" onSubmit={send}>
      {children}
      <ErrorLine error={error} />
      <div class="row">
        <button
          type="submit"
          class={`button ${danger ? 'danger' : 'primary'}`}
          disabled={disabled}
          aria-disabled={busy}
        >
          {submit}
        </button>
        {onCancel && (
          <button type="button" class="button" onClick={onCancel}>
            Cancel
          </button>
        )}
      </div>
    </form>
  );
}
