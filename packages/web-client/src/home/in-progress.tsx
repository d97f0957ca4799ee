import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { MatchList } from '../history/match-list.tsx';
import { useMatches } from '../history/use-matches.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import type { PlayerClient } from '../session/session.ts';

const shown = 4;

interface InProgressProps {
  readonly client: PlayerClient;
  /** Hears whether any of them waits for my move. */
  onTurn(isMine: boolean): void;
}

/** The first few of my games in progress. Most visitors have none, and see nothing. */
export function InProgress({ client, onTurn }: InProgressProps): VNode | null {
  const { t } = useTranslation();
  const { matches, hasMore } = useMatches(client, 'live', shown);
  const isMyTurn = matches?.some(({ myTurn }) => myTurn) ?? false;
  useEffect(() => {
    onTurn(isMyTurn);
    return () => onTurn(false);
  }, [isMyTurn, onTurn]);
  if (!matches?.length) return null;
  return (
    <section class="card">
      <h2>{t('home.inProgress')}</h2>
      <MatchList matches={matches} label={t('home.inProgress')} />
      {hasMore && <Link to="history">{t('home.allInProgress')}</Link>}
    </section>
  );
}
