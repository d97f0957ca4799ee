import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { usePeople } from './names.ts';
import { Person } from './person.tsx';
import { placesOf, type Ranking } from './places.ts';
import './standings.css';

interface StandingsProps extends Ranking {
  /** The viewer's id. Their row is marked, and is shown however low it is. */
  readonly me?: string;
  /** How many rows to show, and how many to skip before them. All by default. */
  readonly most?: number;
  readonly from?: number;
}

export function Standings({ me, most = Infinity, from = 0, ...ranking }: StandingsProps): VNode {
  const { t } = useTranslation();
  const personOf = usePeople(ranking.room);
  const gone = new Set(ranking.room.former.map(({ player }) => player.id));
  const places = placesOf(ranking);
  // Those who share the last place get no medal, or a first result would turn the whole list silver.
  const sharedLastRank = places.at(-1)?.rank === places.at(-2)?.rank ? places.at(-1)?.rank : undefined;
  const rows = places.filter(({ playerId }, row) => (row >= from && row < from + most) || playerId === me);

  return (
    <ol class="standings" aria-label={t(ranking.of === 'evening' ? 'contest.evening' : 'contest.standings')}>
      {rows.map(({ playerId, rank, score, points }) => (
        <li key={playerId} aria-current={playerId === me} data-gone={gone.has(playerId)}>
          <span class="standings-rank" data-medal={rank === sharedLastRank ? undefined : rank}>
            {t('contest.number', { number: rank })}
          </span>
          <Person player={personOf(playerId)} />
          {gone.has(playerId) && <span class="standings-note">{t('contest.gone')}</span>}
          <b class="standings-score">{t('contest.number', { number: score })}</b>
          {points !== undefined && <span class="standings-points">{t('contest.gained', { points })}</span>}
        </li>
      ))}
    </ol>
  );
}
