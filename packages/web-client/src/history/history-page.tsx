import { Heading } from '@parlour/client-kit/heading.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import type { PlayerClient } from '../session/session.ts';
import { DeadEnd, ErrorLine, Failure, RetryButton, Spinner } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { MatchList } from './match-list.tsx';
import { MyRooms } from './my-rooms.tsx';
import { Pager } from './pager.tsx';
import { useMatches } from './use-matches.ts';
import './history-page.css';

const pageSize = 10;
const roomsPerPage = 4;
const wording = {
  live: { title: 'history.live', empty: 'history.noneLive' },
  ended: { title: 'history.ended', empty: 'history.noneEnded' },
} as const;

export function HistoryPage(): VNode {
  const { t } = useTranslation();
  const { session } = useServices();
  const visitor = useStore(session.visitor);
  useTitle(t('history.title'));

  if (visitor.state === 'checking') return <Spinner />;
  if (visitor.state === 'failed') return <Failure error={visitor.error} retry={session.identify} />;
  if (visitor.state !== 'known') return <DeadEnd title={t('history.title')} text={t('history.newcomer')} />;
  return (
    <div class="history">
      <Heading>{t('history.title')}</Heading>
      <Section client={visitor.client} status="live" />
      <MyRooms client={visitor.client} limit={roomsPerPage} />
      <Section client={visitor.client} status="ended" />
    </div>
  );
}

function Section({ client, status }: { client: PlayerClient; status: keyof typeof wording }): VNode {
  const { t } = useTranslation();
  const { matches, error, refresh, ...paging } = useMatches(client, status, pageSize);
  const title = t(wording[status].title);

  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      {matches === null && error === null && <Spinner />}
      {matches?.length === 0 && <p class="muted">{t(wording[status].empty)}</p>}
      {matches && matches.length > 0 && <MatchList matches={matches} label={title} />}
      <ErrorLine error={error} />
      {error !== null && <RetryButton retry={refresh} />}
      <Pager {...paging} />
    </section>
  );
}
