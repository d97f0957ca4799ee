import { hasCode } from '@parlour/client-kit/has-code.ts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog, FormDialog } from '../kit/dialog.tsx';
import { FileButton } from '../kit/file-button.tsx';
import { readBase64 } from '../kit/read-base64.ts';
import { useServices } from '../kit/services.ts';
import type { OutputOf } from '../session/session.ts';
import { EditTable } from './edit-table.tsx';

type Preview = OutputOf<'constants.preview'> & { readonly file: File };

const maxBytes = 256 * 1024;

export function ImportButton({ onChange }: { onChange(): void }): VNode {
  const { call, notify } = useServices();
  const [preview, setPreview] = useState<Preview | null>(null);
  const onClose = (): void => setPreview(null);

  async function read(file: File): Promise<void> {
    setPreview({ file, ...(await call('constants.preview', { file: await readBase64(file) })) });
  }

  async function apply({ file, edits }: Preview): Promise<void> {
    try {
      await call('constants.change', { edits: edits.map(({ previous: _, ...edit }) => edit) });
      notify(`Imported ${file.name}.`);
    } catch (error) {
      if (hasCode(error, 'changed_meanwhile')) await read(file);
      throw error;
    } finally {
      onChange();
    }
  }

  return (
    <>
      <FileButton accept=".json,application/json" maxBytes={maxBytes} onFile={read}>
        Import
      </FileButton>
      {preview && preview.problems.length > 0 && (
        <Dialog title={`${preview.file.name} cannot be imported`} onClose={onClose}>
          <p>Nothing was changed. Correct the file, and choose it again.</p>
          <ul class="stack">
            {preview.problems.map(({ line, message }) => (
              <li key={`${line} ${message}`} class="callout bad">
                {line === null ? message : `Line ${line}: ${message}`}
              </li>
            ))}
          </ul>
        </Dialog>
      )}
      {preview?.problems.length === 0 && (
        <FormDialog
          title={`Import ${preview.file.name}`}
          submit="Apply"
          disabled={preview.edits.length === 0}
          onSubmit={() => apply(preview)}
          onClose={onClose}
        >
          <EditTable edits={preview.edits} />
        </FormDialog>
      )}
    </>
  );
}
