import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Loaded, useCommand } from '../kit/data.tsx';
import { Pager, useFilters } from '../kit/filters.tsx';
import { Badge } from '../kit/notices.tsx';
import { Time } from '../kit/time.tsx';
import { PlayerLink } from '../players/labels.tsx';
import { MatchLink } from '../players/records.tsx';
import type { InputOf } from '../session/session.ts';
import { AnswerDialog, type Report } from './answer-dialog.tsx';
import './reports.css';

const tones = { open: 'warn', resolved: 'good', dismissed: 'plain' } as const;

function ReportCard({ report, onAnswer }: { report: Report; onAnswer(): void }): VNode {
  const { reporter, subject, matchId, roomId, quote, status, answer, answeredBy } = report;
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
          )}
          {roomId && (
            <>
              , in <Link to={`rooms/${roomId}`}>a room</Link>
            </>
          )}{' '}
          · <Time at={report.createdAt} relative />
        </p>
        <button type="button" class="button" onClick={onAnswer}>
          {answeredBy ? 'Change the answer' : 'Answer'}
        </button>
      </div>
      {quote && (
        <p class="report-text">
          They wrote in the chat: <q dir="auto">{quote}</q>
        </p>
      )}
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
