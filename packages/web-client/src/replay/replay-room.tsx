import { Heading } from '@parlour/client-kit/heading.tsx';
import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { Match } from '@parlour/protocol';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { Announcer } from '../table/announcer.tsx';
import { FairDeal } from '../table/fair-deal.tsx';
import type { RoomProps } from '../table/room.ts';
import { Seats } from '../table/seats.tsx';
import { namesOf } from '../table/standing.ts';
import { StatusLine } from '../table/status-line.tsx';
import { ErrorLine, Failure, RetryButton, Spinner } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { Controls } from './controls.tsx';
import { Download } from './download.tsx';
import { createReel, type Frame } from './reel.ts';
import '../table/game-room.css';
import './replay-room.css';

const ignore = (): void => {};

/** An ended match, from its first turn to its last, as a spectator saw it. */
export function ReplayRoom({ match, listing, game, client }: RoomProps): VNode {
  const { t, names } = useTranslation();
  const { player } = useServices().session;
  const { id: matchId, turn: lastTurn } = match;
  const [turn, setTurn] = useState(0);
  const reel = useMemo(
    () =>
      createReel(
        lastTurn,
        async (fromTurn, limit) => (await request(player, 'match.frames', { matchId, fromTurn, limit })).frames,
      ),
    [player, matchId, lastTurn],
  );
  const { frame, error } = useStore(reel.showing);
  const retry = (): void => void reel.seek(turn);
  useLayoutEffect(retry, [reel, turn]);
  useTitle(t('replay.title', { game: t(listing.name) }));

  if (!frame) return error === null ? <Spinner /> : <Failure error={error} retry={retry} />;
  const then = matchAt(frame, match);

  return (
    <div class="game-room replay-room">
      <div class="game-room-title">
        <Heading>{t(listing.name)}</Heading>
        <p class="game-room-facts">{t('replay.when', { at: frame.at })}</p>
      </div>
      <Seats match={then} game={game} past />
      <Announcer match={then} game={game} />
      <div class="game-room-board table-top" aria-busy={frame.turn !== turn}>
        <game.Board
          view={then.view}
          seat={null}
          legal={[]}
          pending={null}
          over={then.status !== 'playing'}
          replay
          game={match.game}
          client={client}
          nameOf={(seat) => names(namesOf(match, [seat]))}
          now={() => frame.at}
          onMove={ignore}
          onResign={ignore}
        />
      </div>
      <Controls turn={turn} lastTurn={lastTurn} arrived={frame.turn === turn} onSeek={setTurn} />
      <div class="game-room-actions">
        <ErrorLine error={error} />
        {error !== null && <RetryButton retry={retry} />}
        {!game.showsEnding && <StatusLine match={match} />}
        <Download matchId={matchId} />
        <Link to={`m/${matchId}`} class="button">
          {t('name.watch')}
        </Link>
        <FairDeal match={match} />
      </div>
    </div>
  );
}

function matchAt({ turn, view, waitingFor }: Frame, ended: Match): Match {
  if (turn === ended.turn) return { ...ended, view };
  return { ...ended, status: 'playing', result: null, turn, view, waitingFor };
}
