import { useAction } from '@parlour/client-kit/use-action.ts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from './dialog.tsx';
import { ErrorLine } from './notices.tsx';

interface ActionButtonProps {
  run(): Promise<unknown>;
  /** Asks first. */
  readonly confirm?: { readonly title: string; readonly text: string };
  readonly look?: 'primary' | 'danger';
  /** A fuller name for screen readers, where each row has the same button. */
  readonly label?: string;
  readonly disabled?: boolean;
  readonly children: string;
}

/** A button that acts once however often it is clicked, and says why if that fails. */
export function ActionButton({ run, confirm, look, label, disabled, children }: ActionButtonProps): VNode {
  const action = useAction();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button
        type="button"
        class={`button ${look ?? ''}`}
        aria-label={label}
        aria-disabled={action.busy}
        disabled={disabled}
        onClick={() => (confirm ? setAsking(true) : action.run(run))}
      >
        {children}
      </button>
      <ErrorLine error={action.error} />
      {asking && confirm && (
        <FormDialog
          title={confirm.title}
          submit={children}
          danger={look !== 'primary'}
          onSubmit={run}
          onClose={() => setAsking(false)}
        >
          <p>{confirm.text}</p>
        </FormDialog>
      )}
    </>
  );
}
