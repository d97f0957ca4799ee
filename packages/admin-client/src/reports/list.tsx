import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Loaded, useCommand } from '../kit/data.tsx';
import { FormDialog } from '../kit/dialog.tsx';
import { SelectField, TextArea } from '../kit/fields.tsx';
import { Pager, useFilters } from '../kit/filters.tsx';
import { Badge } from '../kit/notices.tsx';
import { useServices } from '../kit/services.ts';
import { Time } from '../kit/time.tsx';
import { PlayerLink } from '../players/labels.tsx';
import { MatchLink } from '../players/records.tsx';
import type { InputOf, OutputOf } from '../session/session.ts';
import './reports.css';

type Report = OutputOf<'reports.list'>['reports'][number];

export const statuses = ['open', 'resolved', 'dismissed'] as const;
const tones = { open: 'warn', resolved: 'good', dismissed: 'plain' } as const;

function AnswerDialog({ report, onDone, onClose }: { report: Report; onDone(): void; onClose(): void }): VNode {
  const { call, notify } = useServices();
  const [status, setStatus] = useState<Report['status']>(report.status === 'open' ? 'resolved' : report.status);
  const [answer, setAnswer] = useState(report.answer ?? '');

  async function submit(): Promise<void> {
    await call('reports.answer', { reportId: report.id, status, answer });
    notify('The answer is saved.');
    onDone();
  }

  return (
    <FormDialog title="Answer this report" submit="Save" onSubmit={submit} onClose={onClose}>
      <TextArea
        label="Answer"
        hint="The reporter sees it."
        rows={4}
        maxLength={2000}
        value={answer}
        onChange={setAnswer}
      />
      <SelectField
        label="Status"
        options={statuses}
        value={status}
        onChange={(chosen) => setStatus(statuses.find((known) => known === chosen) ?? status)}
      />
    </FormDialog>
  );
}

function ReportCard({ report, onAnswer }: { report: Report; onAnswer(): void }): VNode {
  const { reporter, subject, matchId, status, answer, answeredBy } = report;
  return (
    <li class="panel">
      <div class="page-header">
        <p>
          <Badge tone={tones[status]}>{status}</Badge> <PlayerLink player={reporter} /> reports{' '}
          {subject ? <PlayerLink player={subject} /> : 'a bug'}
          {matchId && (
            <>
              , in <MatchLink matchId={matchId}>a match</MatchLink>
            </>
          )}{' '}
          · <Time at={report.createdAt} relative />
        </p>
        <button type="button" class="button" onClick={onAnswer}>
          {answeredBy ? 'Change the answer' : 'Answer'}
        </button>
      </div>
      <p class="report-text" dir="auto">
        {report.text}
      </p>
      {answeredBy && (
        <p class="report-text muted">
          {answeredBy}, <Time at={report.answeredAt} relative />: <bdi>{answer ?? 'no answer'}</bdi>
        </p>
      )}
    </li>
  );
}

export function ReportList({ filter, empty }: { filter: InputOf<'reports.list'>; empty: string }): VNode {
  const [{ after }] = useFilters();
  const listed = useCommand('reports.list', { ...filter, after }, { refreshMs: 15_000 });
  const [answering, setAnswering] = useState<Report | null>(null);
  return (
    <>
      <Loaded data={listed}>
        {({ reports, next }) => (
          <>
            {reports.length === 0 && <p class="empty">{empty}</p>}
            <ul class="reports stack">
              {reports.map((report) => (
                <ReportCard key={report.id} report={report} onAnswer={() => setAnswering(report)} />
              ))}
            </ul>
            <Pager next={next} />
          </>
        )}
      </Loaded>
      {answering && <AnswerDialog report={answering} onDone={listed.reload} onClose={() => setAnswering(null)} />}
    </>
  );
}
