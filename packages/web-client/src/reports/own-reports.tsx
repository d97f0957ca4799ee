import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { Commands, Output } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { PlayerName } from '../accounts/player-name.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import type { PlayerClient } from '../session/session.ts';
import { ErrorLine, RetryButton } from '../ui/notices.tsx';

type Report = Output<Commands['player']['report.list']>['reports'][number];

const statusNames = { open: 'report.open', resolved: 'report.resolved', dismissed: 'report.dismissed' } as const;

function ReportRow({ report }: { report: Report }): VNode {
  const { t, rich } = useTranslation();
  const { subject, status, createdAt, text, quote, answer } = report;
  return (
    <li>
      <p class="report-head">
        <strong>{subject ? <PlayerName player={subject} /> : t('report.bug')}</strong>
        <span class="hint">
          {t('history.date', { at: createdAt })} · {t(statusNames[status])}
        </span>
      </p>
      {quote && (
        <p dir="auto">
          <q>{quote}</q>
        </p>
      )}
      {text && <p dir="auto">{text}</p>}
      {answer && <p class="report-answer">{rich('report.answer', { answer: <bdi>{answer}</bdi> })}</p>}
    </li>
  );
}

/** A page of my reports, and then the older ones on request. */
function Rows({ client, after }: { client: PlayerClient; after?: string }): VNode | null {
  const { t } = useTranslation();
  const page = useLoad(() => client.call('report.list', { after, limit: 20 }), [client, after]);
  const [showsOlder, setShowsOlder] = useState(false);
  if (page.state === 'loading') return null;
  if (page.state === 'failed') {
    return (
      <li>
        <ErrorLine error={page.error} />
        <RetryButton retry={page.retry} />
      </li>
    );
  }
  const { reports, next } = page.value;
  return (
    <>
      {reports.length === 0 && <li class="muted">{t('report.none')}</li>}
      {reports.map((report) => (
        <ReportRow key={report.id} report={report} />
      ))}
      {next !== null && showsOlder && <Rows client={client} after={next} />}
      {next !== null && !showsOlder && (
        <li>
          <button type="button" class="button" onClick={() => setShowsOlder(true)}>
            {t('report.older')}
          </button>
        </li>
      )}
    </>
  );
}

export function OwnReports({ client }: { client: PlayerClient }): VNode {
  const { t } = useTranslation();
  return (
    <section class="card">
      <h2>{t('report.mine')}</h2>
      <ul class="report-list">
        <Rows client={client} />
      </ul>
    </section>
  );
}
