import { ErrorText } from '@parlour/client-kit/error-text.tsx';
import { CommandError } from '@parlour/protocol/client';
import type { ComponentChildren, VNode } from 'preact';

export type Tone = 'plain' | 'good' | 'warn' | 'bad';

function describeError(error: unknown): string {
  if (error instanceof CommandError && error.code === 'forbidden' && error.details?.privilege) {
    return `That needs the “${error.details.privilege}” privilege.`;
  }
  if (error instanceof CommandError && error.code === 'rate_limited' && error.details?.reason === 'codes') {
    const minutes = Math.ceil((error.details.retryAfterMs ?? 0) / 60_000);
    return `Too many wrong codes have been tried. Use a recovery code, or wait ${minutes} min.`;
  }
  if (error instanceof CommandError && error.details?.request) {
    return `${error.message} The log has it under request ${error.details.request}.`;
  }
  return error instanceof Error ? error.message : 'Something went wrong. Reload the page.';
}

export function Spinner(): VNode {
  return (
    <p class="spinner" role="status">
      Loading…
    </p>
  );
}

/** Says why something failed, beside the control that tried it. Null is no error. */
export function ErrorLine({ error }: { error: unknown }): VNode | null {
  return error === null ? null : <ErrorText text={describeError(error)} />;
}

export function Failure({ error, retry }: { error: unknown; retry: () => void }): VNode {
  return (
    <div class="callout bad row">
      <ErrorLine error={error} />
      <button type="button" class="button" onClick={() => retry()}>
        Try again
      </button>
    </div>
  );
}

export function Badge({ tone = 'plain', children }: { tone?: Tone; children: ComponentChildren }): VNode {
  return <span class={`badge ${tone}`}>{children}</span>;
}
