import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Link } from '@parlour/client-kit/link.tsx';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { nameBots } from '../bots/name-bots.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { ClosedTable, NoSuchTable } from '../join/no-such-table.tsx';
import { usePublic } from '../leaderboards/use-public.ts';
import { WithGame } from '../table/with-game.tsx';
import { DeadEnd, Failure, Spinner } from '../ui/notices.tsx';
import { ReplayRoom } from './replay-room.tsx';

/** Open to anyone, with no name asked. */
export function ReplayPage({ matchId }: { matchId: string }): VNode {
  const translator = useTranslation();
  const { t } = translator;
  const found = usePublic((endpoint) => request(endpoint, 'match.get', { matchId }), [matchId]);

  if (found.state === 'loading') return <Spinner />;
  if (found.state === 'failed')
    return hasCode(found.error, 'match_not_found') ? <NoSuchTable error={found.error} /> : <Failure {...found} />;
  const match = nameBots(found.value, translator);
  if (match.status === 'waiting' || match.status === 'playing') {
    return (
      <DeadEnd title={t('replay.notYet')} text={t('replay.notYetText')}>
        <Link to={`m/${matchId}`} class="button primary">
          {t('name.watch')}
        </Link>
      </DeadEnd>
    );
  }
  if (match.view === null) return <ClosedTable match={match} />;
  return <WithGame id={match.game}>{(loaded) => <ReplayRoom {...loaded} match={match} />}</WithGame>;
}
