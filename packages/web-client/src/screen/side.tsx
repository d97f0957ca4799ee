import type { Match } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Contest } from '../contest/names.ts';
import { Person } from '../contest/person.tsx';
import { type Place, ranked } from '../contest/places.ts';
import { Standings } from '../contest/standings.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { useShow } from './show.ts';
import { useSteps } from './timing.ts';

const most = { places: 12, results: 5, byes: 3 };
/** A socket cannot watch 200 tables, so a race's scores are read in turn, this many a second. */
const readsPerSecond = 40;

/** Beside the tables: who leads, or where places mean nothing yet, who has won. */
export function Side({ contest }: { contest: Contest }): VNode {
  const { t, rich, names } = useTranslation();
  const { room, personOf } = useShow();
  const { format, endsAt, byes, matches } = contest;
  const isRace = format === 'table' && endsAt !== null;
  const isRanked = isRace || (format !== 'table' && format !== 'knockout');
  const resting = byes.slice(0, most.byes).map((id) => personOf(id).name);
  if (byes.length > most.byes) resting.splice(-1, 1, t('status.others', { count: byes.length - most.byes + 1 }));

  return (
    <section class="screen-side">
      <h2>{t(isRanked ? 'contest.standings' : 'screen.results')}</h2>
      {isRace && <RaceStandings contest={contest} />}
      {isRanked && !isRace && <Standings room={room} most={most.places} />}
      {!isRanked && <Results contest={contest} />}
      <p class="screen-count">{t('screen.tables', { count: matches.length })}</p>
      {resting.length > 0 && <p>{rich('screen.byes', { names: names(resting) })}</p>}
    </section>
  );
}

/** The latest results, and after them the tables that are still playing. */
function Results({ contest }: { contest: Contest }): VNode {
  const { personOf } = useShow();
  const ended = contest.results.filter(({ round }) => round === contest.round).reverse();
  const playing = contest.matches.map((table) => ({ ...table, ranks: [] as number[] }));
  return (
    <ul class="screen-results">
      {[...ended, ...playing].slice(0, most.results).map(({ matchId, playerIds, ranks }) => {
        const isDraw = ranks.every((rank) => rank === 1);
        const seats = playerIds.map((id, seat) => ({ id, rank: ranks[seat] ?? 0 }));
        return (
          <li key={matchId}>
            {seats
              .sort((one, other) => one.rank - other.rank)
              .slice(0, 2)
              .map(({ id, rank }, row) => (
                <p key={id} data-won={rank === 1 && !isDraw}>
                  <Person player={personOf(id)} />
                  {row === 1 && seats.length > 2 && <small>+{seats.length - 2}</small>}
                  {rank === 1 && <b>{isDraw ? '½' : '★'}</b>}
                </p>
              ))}
          </li>
        );
      })}
    </ul>
  );
}

/** The room has a racer's score only at the end. Until then it is the `score` in a spectator's view, if there is one. */
function RaceStandings({ contest: { matches, standings } }: { contest: Contest }): VNode {
  const { room, client } = useShow();
  const scores = useRef(new Map<string | undefined, number>()).current;
  const second = useSteps(1000);

  useEffect(
    () =>
      client.on('match', ({ view, players }: Match) => {
        const score = (view as { score?: unknown } | null)?.score;
        if (typeof score === 'number') scores.set(players[0]?.id, score);
      }),
    [client],
  );
  useEffect(() => {
    if (client.status !== 'open') return;
    const first = (second % Math.ceil(matches.length / readsPerSecond)) * readsPerSecond;
    // The answers come as `match` events. One that fails is asked for again in its next turn.
    for (const { matchId } of matches.slice(first, first + readsPerSecond)) {
      client.call('match.get', { matchId }).catch(() => {});
    }
  }, [second]);

  const racing = new Set(matches.flatMap(({ playerIds }) => playerIds));
  const soFar = ({ playerId, score }: Place): number => (racing.has(playerId) ? (scores.get(playerId) ?? 0) : score);
  const places = ranked(standings.map((place) => ({ playerId: place.playerId, score: soFar(place) })));
  return <Standings room={room} of={places} most={most.places} />;
}
