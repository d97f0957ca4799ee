import { Link } from '@parlour/client-kit/link.tsx';
import { useRetries } from '@parlour/client-kit/retries.ts';
import { useStore } from '@parlour/client-kit/store.ts';
import type { Match } from '@parlour/protocol';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Drawn } from '../games/drawn.tsx';
import { useGameText } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { useEndpoint } from '../session/use-endpoint.ts';
import { Announcer } from '../table/announcer.tsx';
import { FairDeal } from '../table/fair-deal.tsx';
import { Board, useHost, usePlayerTags } from '../table/host.tsx';
import type { RoomProps } from '../table/room.ts';
import { Seats, useSeatTags } from '../table/seats.tsx';
import { StatusLine } from '../table/status-line.tsx';
import { TableLayout } from '../table/table-layout.tsx';
import { ErrorLine, Failure, RetryButton, Spinner } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { Controls } from './controls.tsx';
import { Download } from './download.tsx';
import { createReel, type Frame } from './reel.ts';
import './replay-room.css';

/** An ended match, from its first turn to its last, as a spectator saw it. */
export function ReplayRoom({ match, listing, game }: Omit<RoomProps, 'client'>): VNode {
  const { t } = useTranslation();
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
  const seating = { match: then, listing, game, past: true };
  const { drawPlayer, tags } = usePlayerTags(useSeatTags(seating));
  const now = useCallback(() => frame?.at ?? 0, [frame]);
  const host = useHost({ ...then, seat: null }, { now, drawPlayer, replay: true });
  // A game may have a word of its own for a turn.
  const position = useGameText(listing).t('replay.position', { turn, lastTurn });

  if (!frame) return error === null ? <Spinner /> : <Failure error={error} retry={retry} />;
  const over = then.status !== 'playing';

  return (
    <TableLayout
      wide={game.wide}
      title={t(listing.name)}
      facts={t('replay.when', { at: frame.at })}
      seats={!game.showsSeats && <Seats {...seating} />}
      status={
        <div class="replay-status">
          <p class="replay-position">{position}</p>
          {over && !game.showsEnding && <StatusLine match={match} />}
        </div>
      }
      busy={frame.turn !== turn}
      board={<Board listing={listing} game={game} host={host} />}
      controls={
        <>
          <Controls
            turn={turn}
            lastTurn={lastTurn}
            position={position}
            turnMs={game.replayMs}
            arrived={frame.turn === turn}
            onSeek={setTurn}
          />
          <ErrorLine error={error} />
          {error !== null && <RetryButton retry={retry} />}
        </>
      }
    >
      {tags}
      <Announcer listing={listing} game={game} host={host} />
      <Download matchId={matchId} />
      <Link to={`m/${matchId}`} class="button">
        {t('name.watch')}
      </Link>
      <Drawn listing={listing} draw={game.drawAside} given={host} />
      <FairDeal match={match} />
    </TableLayout>
  );
}

function matchAt({ turn, view, waitingFor }: Frame, ended: Match): Match {
  if (turn === ended.turn) return { ...ended, view };
  return {
    ...ended,
    status: 'playing',
    result: null,
    forfeits: undefined,
    substitutes: undefined,
    turn,
    view,
    waitingFor,
  };
}
