import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { MatchList } from '../history/match-list.tsx';
import { useTranslation } from '../i18n/use-translation.ts';

const shown = 4;

/** The first few of my games in progress. Most visitors have none, and see nothing. */
export function InProgress(): VNode | null {
  const { t } = useTranslation();
  const matches = useStore(useServices().myMatches.matches);
  if (matches.length === 0) return null;
  return (
    <section class="card">
      <h2>{t('home.inProgress')}</h2>
      <MatchList matches={matches.slice(0, shown)} label={t('home.inProgress')} />
      {matches.length > shown && <Link to="history">{t('home.allInProgress')}</Link>}
    </section>
  );
}
