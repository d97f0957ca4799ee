import { Link } from '@parlour/client-kit/link.tsx';
import { useRetries } from '@parlour/client-kit/retries.ts';
import { useStore } from '@parlour/client-kit/store.ts';
import type { Match } from '@parlour/protocol';
import { request } from '@parlour/protocol/client';
import type { ComponentChild, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';
import { useEndpoint } from '../session/use-endpoint.ts';
import { Announcer } from '../table/announcer.tsx';
import { FairDeal } from '../table/fair-deal.tsx';
import type { RoomProps } from '../table/room.ts';
import { Seats, useSeatTags } from '../table/seats.tsx';
import { namesOf } from '../table/standing.ts';
import { StatusLine } from '../table/status-line.tsx';
import { TableLayout } from '../table/table-layout.tsx';
import { ErrorLine, Failure, RetryButton, Spinner } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { Controls } from './controls.tsx';
import { Download } from './download.tsx';
import { createReel, type Frame } from './reel.ts';
import './replay-room.css';

const ignore = (): void => {};

/** An ended match, from its first turn to its last, as a spectator saw it. */
export function ReplayRoom({ match, listing, game }: Omit<RoomProps, 'client'>): VNode {
  const { t, names } = useTranslation();
  const endpoint = useEndpoint();
  const { id: matchId, turn: lastTurn } = match;
  const [turn, setTurn] = useState(0);
  const reel = useMemo(
    () =>
      createReel(
        lastTurn,
        async (fromTurn, limit) => (await request(endpoint, 'match.frames', { matchId, fromTurn, limit })).frames,
      ),
    [endpoint, matchId, lastTurn],
  );
  const { frame, error } = useStore(reel.showing);
  const retry = (): void => void reel.seek(turn);
  useLayoutEffect(retry, [reel, turn]);
  useRetries(error, retry);
  useTitle(t('replay.title', { game: t(listing.name) }));
  const then = frame ? matchAt(frame, match) : match;
  const tagOf = useSeatTags({ match: then, game, past: true });
  const nameOf = (seat: number): ComponentChild => names(namesOf(match, [seat]));

  if (!frame) return error === null ? <Spinner /> : <Failure error={error} retry={retry} />;
  const over = then.status !== 'playing';

  return (
    <TableLayout
      title={t(listing.name)}
      facts={t('replay.when', { at: frame.at })}
      seats={!game.showsSeats && <Seats match={then} game={game} past />}
      status={
        <div class="replay-status">
          <p class="replay-position">{t('replay.position', { turn, lastTurn })}</p>
          {over && !game.showsEnding && <StatusLine match={match} />}
        </div>
      }
      busy={frame.turn !== turn}
      board={
        <game.Board
          view={then.view}
          seat={null}
          legal={[]}
          pending={null}
          over={over}
          replay
          game={match.game}
          matchId={matchId}
          client={null}
          nameOf={nameOf}
          tagOf={tagOf}
          now={() => frame.at}
          onMove={ignore}
          onResign={ignore}
        />
      }
      controls={
        <>
          <Controls turn={turn} lastTurn={lastTurn} arrived={frame.turn === turn} onSeek={setTurn} />
          <ErrorLine error={error} />
          {error !== null && <RetryButton retry={retry} />}
        </>
      }
    >
      <Announcer match={then} game={game} />
      <Download matchId={matchId} />
      <Link to={`m/${matchId}`} class="button">
        {t('name.watch')}
      </Link>
      {game.Aside && <game.Aside view={then.view} nameOf={nameOf} />}
      <FairDeal match={match} />
    </TableLayout>
  );
}

function matchAt({ turn, view, waitingFor }: Frame, ended: Match): Match {
  if (turn === ended.turn) return { ...ended, view };
  return { ...ended, status: 'playing', result: null, turn, view, waitingFor };
}
