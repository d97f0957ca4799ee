import type { VNode } from 'preact';
import { MatchList } from '../history/match-list.tsx';
import { useMatches } from '../history/use-matches.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import type { PlayerClient } from '../session/session.ts';
import { Link } from '../ui/link.tsx';

const shown = 4;

/** The first few of my games in progress. Most visitors have none, and see nothing. */
export function InProgress({ client }: { client: PlayerClient }): VNode | null {
  const { t } = useTranslation();
  const { matches, hasMore } = useMatches(client, 'live', shown);
  if (!matches?.length) return null;
  return (
    <section class="card">
      <h2>{t('home.inProgress')}</h2>
      <MatchList matches={matches} label={t('home.inProgress')} />
      {hasMore && <Link to="history">{t('home.allInProgress')}</Link>}
    </section>
  );
}
