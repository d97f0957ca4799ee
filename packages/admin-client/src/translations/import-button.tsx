import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../kit/dialog.tsx';
import { FileButton } from '../kit/file-button.tsx';
import { readBase64 } from '../kit/read-base64.ts';
import { useServices } from '../kit/services.ts';
import { Table } from '../kit/table.tsx';
import type { OutputOf } from '../session/session.ts';
import type { Language } from './message-row.tsx';

const maxFileBytes = 2 * 1024 * 1024;

type Plan = OutputOf<'translation.preview'>;

export function ImportButton({ language, onImported }: { language: Language; onImported(): void }): VNode {
  const { call, notify } = useServices();
  const [upload, setUpload] = useState<{ name: string; file: string; plan: Plan } | null>(null);

  async function preview(chosen: File): Promise<void> {
    const file = await readBase64(chosen);
    setUpload({ name: chosen.name, file, plan: await call('translation.preview', { language: language.code, file }) });
  }

  async function apply(file: string): Promise<void> {
    const { changed } = await call('translation.import', { language: language.code, file });
    notify(`Imported ${changed} ${changed === 1 ? 'message' : 'messages'}`);
    onImported();
  }

  return (
    <>
      <FileButton accept=".csv,.tsv,.txt,.json" maxBytes={maxFileBytes} onFile={preview}>
        Import a file
      </FileButton>
      {upload && (
        <FormDialog
          wide
          title={`Import ${upload.name} into ${language.name}`}
          submit="Import"
          disabled={upload.plan.problems.length > 0 || upload.plan.changes.length === 0}
          onSubmit={() => apply(upload.file)}
          onClose={() => setUpload(null)}
        >
          <Preview language={language} plan={upload.plan} />
        </FormDialog>
      )}
    </>
  );
}

function Preview({ language, plan }: { language: Language; plan: Plan }): VNode {
  const { changes, unchanged, blank, problems } = plan;
  if (problems.length > 0) {
    return (
      <>
        <p class="callout bad">Nothing is imported from a file with problems. Mend these, then choose it again.</p>
        <Table
          label="Problems"
          rows={problems}
          rowKey={({ line, message }) => `${line} ${message}`}
          empty=""
          columns={[
            { title: 'Line', kind: 'number', cell: ({ line }) => line ?? '–' },
            { title: 'Problem', kind: 'wide', cell: ({ message }) => message },
          ]}
        />
      </>
    );
  }
  return (
    <>
      <p>
        {changes.length} to change, {unchanged} the same, {blank} blank and left alone.
      </p>
      <Table
        label="Changes"
        rows={changes}
        rowKey={({ key }) => key}
        empty="This file changes nothing."
        columns={[
          { title: 'Key', cell: ({ key }) => <code>{key}</code> },
          {
            title: 'Change',
            kind: 'wide',
            cell: ({ before, after }) => (
              <div class="message-text" lang={language.code} dir={language.direction}>
                {before !== null && <del class="muted">{before}</del>}
                <div>{after}</div>
              </div>
            ),
          },
        ]}
      />
    </>
  );
}
