import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';
import { Doorway } from '../session/doorway.tsx';
import type { PlayerClient } from '../session/session.ts';
import { useTitle } from '../ui/use-title.ts';
import { OwnReports } from './own-reports.tsx';
import { ReportForm } from './report-form.tsx';
import './reports.css';

/** With `?match=`, the report is about that match, or one of its players. With `?player=`, it is about them. */
export function Page(): VNode {
  const { t } = useTranslation();
  return (
    <Doorway title={t('report.title')} action={t('report.enter')}>
      {({ client }) => <Reports client={client} />}
    </Doorway>
  );
}

function Reports({ client }: { client: PlayerClient }): VNode {
  const { t } = useTranslation();
  const [filed, setFiled] = useState(0);
  const query = new URLSearchParams(location.search);
  useTitle(t('report.title'));
  return (
    <div class="reports">
      <ReportForm
        client={client}
        matchId={query.get('match')}
        subjectId={query.get('player')}
        onFiled={() => setFiled(filed + 1)}
      />
      <OwnReports key={filed} client={client} />
    </div>
  );
}
