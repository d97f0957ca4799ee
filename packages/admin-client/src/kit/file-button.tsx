import { useAction } from '@parlour/client-kit/use-action.ts';
import type { VNode } from 'preact';
import { formatBytes } from './formats.ts';
import { ErrorLine } from './notices.tsx';

interface FileButtonProps {
  readonly accept: string;
  readonly maxBytes: number;
  /** What this throws is shown beside the button. */
  onFile(file: File): Promise<unknown>;
  readonly children: string;
}

export function FileButton({ accept, maxBytes, onFile, children }: FileButtonProps): VNode {
  const { run, busy, error } = useAction();

  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    // So that choosing the same file again, once mended, counts as a change.
    input.value = '';
    if (!file) return;
    run(async () => {
      if (file.size > maxBytes) throw new Error(`${file.name} is larger than ${formatBytes(maxBytes)}.`);
      await onFile(file);
    });
  }

  return (
    <>
      <label class="button file-button">
        {children}
        <input type="file" class="visually-hidden" accept={accept} aria-disabled={busy} onChange={take} />
      </label>
      <ErrorLine error={error} />
    </>
  );
}
