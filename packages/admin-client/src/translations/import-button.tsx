import { hasCode } from '@parlour/client-kit/has-code.ts';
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

interface Upload {
  readonly name: string;
  readonly file: string;
  readonly plan: Plan;
}

/** An exported file says in its name which language it holds. */
function checkName(name: string, { code }: Language): string[] {
  const named = /^parlour-([a-z]{2,3})\b/.exec(name)?.[1];
  return named && named !== code.split('-')[0] ? [`Its name says that it was exported from “${named}”`] : [];
}

export function ImportButton({ language, onChange }: { language: Language; onChange(): void }): VNode {
  const { call, notify } = useServices();
  const [upload, setUpload] = useState<Upload | null>(null);

  async function preview(name: string, file: string): Promise<void> {
    const plan = await call('translation.preview', { language: language.code, file });
    setUpload({ name, file, plan: { ...plan, warnings: [...plan.warnings, ...checkName(name, language)] } });
  }

  async function apply({ name, file, plan: { version } }: Upload): Promise<void> {
    try {
      const { changed } = await call('translation.import', { language: language.code, file, version });
      notify(`Imported ${changed} ${changed === 1 ? 'message' : 'messages'}`);
    } catch (error) {
      if (hasCode(error, 'changed_meanwhile')) await preview(name, file);
      throw error;
    } finally {
      onChange();
    }
  }

  return (
    <>
      <FileButton
        accept=".csv,.tsv,.txt,.json"
        maxBytes={maxFileBytes}
        onFile={async (file) => preview(file.name, await readBase64(file))}
      >
        Import a file
      </FileButton>
      {upload && (
        <FormDialog
          wide
          title={`Import ${upload.name} into ${language.name}`}
          submit={upload.plan.warnings.length > 0 ? 'Import anyway' : 'Import'}
          danger={upload.plan.warnings.length > 0}
          disabled={upload.plan.problems.length > 0 || upload.plan.changes.length === 0}
          onSubmit={() => apply(upload)}
          onClose={() => setUpload(null)}
        >
          <Preview language={language} plan={upload.plan} />
        </FormDialog>
      )}
    </>
  );
}

function Preview({ language, plan }: { language: Language; plan: Plan }): VNode {
  const { changes, unchanged, blank, problems, warnings } = plan;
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
      {warnings.length > 0 && (
        <p class="callout warn" role="alert">
          This file may not be in <bdi>{language.name}</bdi>. {warnings.join('. ')}.
        </p>
      )}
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
