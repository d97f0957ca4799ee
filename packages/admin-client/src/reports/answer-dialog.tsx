import type { VNode } from 'preact';
import { useCommand } from '../kit/data.tsx';
import { FormDialog } from '../kit/dialog.tsx';
import { Conflict, useDrafts } from '../kit/drafts.tsx';
import { SelectField, TextArea } from '../kit/fields.tsx';
import { useServices } from '../kit/services.ts';
import type { OutputOf } from '../session/session.ts';

export type Report = OutputOf<'reports.list'>['reports'][number];

export const statuses = ['open', 'resolved', 'dismissed'] as const;

export function AnswerDialog({
  report: listed,
  onDone,
  onClose,
}: {
  report: Report;
  onDone(): void;
  onClose(): void;
}): VNode {
  const { call, notify } = useServices();
  // Read by itself, since another's answer takes it out of the list.
  const latest = useCommand('reports.list', { reportId: listed.id });
  const report = latest.value?.reports[0] ?? listed;
  const edit = useDrafts('reports', 'Reports');
  const editing = edit<{ status: Report['status']; answer: string }>({
    name: report.id,
    value: { status: report.status === 'open' ? 'resolved' : report.status, answer: report.answer ?? '' },
    version: report.version,
  });
  const { status, answer } = editing.value;

  async function submit(): Promise<void> {
    await call('reports.answer', { reportId: report.id, status, answer, version: editing.version }).finally(
      latest.reload,
    );
    editing.markSaved();
    notify('The answer is saved.');
    onDone();
  }

  return (
    <FormDialog title="Answer this report" submit="Save" onSubmit={submit} onCancel={editing.drop} onClose={onClose}>
      <TextArea
        label="Answer"
        hint="The reporter sees it."
        rows={4}
        maxLength={2000}
        value={answer}
        onChange={(typed) => editing.write({ status, answer: typed })}
      />
      <SelectField
        label="Status"
        options={statuses}
        value={status}
        onChange={(chosen) => editing.write({ status: statuses.find((known) => known === chosen) ?? status, answer })}
      />
      <Conflict editing={editing}>
        {report.answeredBy} marked it {report.status} meanwhile: <bdi>{report.answer ?? 'no answer'}</bdi>
      </Conflict>
    </FormDialog>
  );
}
