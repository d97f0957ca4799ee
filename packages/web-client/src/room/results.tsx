import { Heading } from '@parlour/client-kit/heading.tsx';
import { Link } from '@parlour/client-kit/link.tsx';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { Room } from '@parlour/protocol';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Bracket } from '../contest/bracket.tsx';
import { type Contest, formatName } from '../contest/names.ts';
import { placesOf, type Ranking } from '../contest/places.ts';
import { Podium } from '../contest/podium.tsx';
import { Standings } from '../contest/standings.tsx';
import { useFindGame } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { useEndpoint } from '../session/use-endpoint.ts';
import { ErrorLine, RetryButton } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { ShowAll } from './long-list.tsx';
import { titleOf } from './title.ts';
import { useMyId } from './use-room.ts';

const few = 12;

/** The top of a ranking and my own row, with the rest on request. */
function Places(ranking: Ranking): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const { length } = placesOf(ranking);
  return (
    <>
      <Standings {...ranking} me={useMyId()} most={showsAll ? length : few} />
      {length > few && <ShowAll count={length} on={showsAll} onChange={setShowsAll} />}
    </>
  );
}

/** The latest contest: a knockout's bracket while it is played, and a podium once there are winners. */
export function ContestStandings({ room, contest }: { room: Room; contest: Contest }): VNode {
  const { t } = useTranslation();
  const myId = useMyId();
  const showsBracket = contest.bracket && contest.status === 'playing';
  return (
    <section class="card">
      <h2>{t(showsBracket ? 'contest.bracket' : 'contest.standings')}</h2>
      {contest.standings.some(({ points }) => points) && <Podium room={room} />}
      {!showsBracket && <Places room={room} />}
      <Bracket room={room} me={myId} />
    </section>
  );
}

/** The standings of each contest that has finished, but for the one that the page shows already. */
export function PastContests({ room, except }: { room: Room; except?: string }): VNode | null {
  const { t } = useTranslation();
  const endpoint = useEndpoint();
  const findGame = useFindGame();
  const isShown = room.contest?.id === except && room.contest?.status === 'finished';
  const count = room.contestsPlayed - Number(isShown);
  const loading = useLoad(
    async () => (count > 0 ? (await request(endpoint, 'room.results', { roomId: room.id })).contests : []),
    [endpoint, room.id, count],
  );
  if (count === 0 || loading.state === 'loading') return null;

  return (
    <section class="card">
      <h2>{t(except ? 'room.earlier' : 'room.contests')}</h2>
      {loading.state === 'failed' ? (
        <>
          <ErrorLine error={loading.error} />
          <RetryButton retry={loading.retry} />
        </>
      ) : (
        <div>
          {loading.value.slice(0, count).map(({ id, game, format, standings }) => {
            const listing = findGame(game);
            return (
              <details key={id} class="room-past" open={!except && count <= 3}>
                <summary>
                  {listing ? t(listing.name) : game} <span class="muted">· {t(formatName(format, listing))}</span>
                </summary>
                <div>
                  <Places room={room} of={standings} />
                </div>
              </details>
            );
          })}
        </div>
      )}
    </section>
  );
}

/** What stays at a room's address after the evening. */
export function ClosedRoom({ room, endedAt }: { room: Room; endedAt: number }): VNode {
  const translator = useTranslation();
  const { t } = translator;
  const title = titleOf(room, translator);
  const myId = useMyId();
  const mine = placesOf({ room, of: 'evening' }).find(({ playerId, score }) => playerId === myId && score > 0);
  useTitle(title);

  return (
    <div class="room">
      <div class="room-title">
        <div>
          <Heading>{title}</Heading>
          <p class="muted">{t('room.closedAt', { at: endedAt })}</p>
        </div>
      </div>
      <div class="room-main">
        <section class="card room-stage">
          {room.contestsPlayed === 0 ? (
            <p>{t('room.nothingPlayed')}</p>
          ) : (
            <>
              <div class="room-news">
                <h2>{mine ? t('room.myEvening', { place: mine.rank, points: mine.score }) : t('contest.evening')}</h2>
              </div>
              <Podium room={room} of="evening" />
              <Places room={room} of="evening" />
            </>
          )}
        </section>
      </div>
      <div class="room-side">
        <PastContests room={room} />
        <div class="room-buttons">
          <Link to="host" class="button primary">
            {t('room.open.title')}
          </Link>
          <Link to="" class="button">
            {t('site.toGames')}
          </Link>
        </div>
      </div>
    </div>
  );
}
