import { Link } from '@parlour/client-kit/link.tsx';
import type { Player } from '@parlour/protocol';
import type { ComponentChild, VNode } from 'preact';
import { PlayerName } from '../accounts/player-name.tsx';
import { nameBots } from '../bots/name-bots.ts';
import { GameIcon, useFindGame } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { outcomeOf } from './outcome.ts';
import type { MatchSummary } from './use-matches.ts';
import './match-list.css';

const mostNamed = 4;

export function MatchList({ matches, label }: { matches: readonly MatchSummary[]; label: string }): VNode {
  return (
    <ul class="match-list" aria-label={label}>
      {matches.map((match) => (
        <MatchRow key={match.id} match={match} />
      ))}
    </ul>
  );
}

function Opponents({ players }: { players: readonly Player[] }): VNode {
  const { t, language } = useTranslation();
  const named = players.length > mostNamed ? players.slice(0, mostNamed - 1) : players;
  const items: ComponentChild[] = named.map((player, place) => <PlayerName key={place} player={player} />);
  if (named !== players) items.push(t('status.others', { count: players.length - named.length }));
  const parts = new Intl.ListFormat(language).formatToParts([...items.keys()].map(String));
  return <>{parts.map(({ type, value }) => (type === 'element' ? items[Number(value)] : value))}</>;
}

function MatchRow({ match }: { match: MatchSummary }): VNode {
  const translator = useTranslation();
  const { t, rich } = translator;
  const { id, seat, result, endedAt } = match;
  const listing = useFindGame()(match.game);
  const opponents = nameBots(match, translator).players.flatMap((player, other) =>
    player && other !== seat ? [player] : [],
  );
  const outcome = outcomeOf(match);

  return (
    <li>
      <Link to={result ? `m/${id}/replay` : `m/${id}`} class="match-row">
        <span class="match-row-icon">
          <GameIcon listing={listing} />
        </span>
        <strong>{listing ? t(listing.name) : match.game}</strong>
        <span class="match-row-words">
          {opponents.length > 0 && (
            <span>
              {rich(result?.unranked ? 'history.with' : 'history.against', {
                names: <Opponents players={opponents} />,
              })}
            </span>
          )}
          {endedAt !== null && (
            <time dateTime={new Date(endedAt).toISOString()}>{t('history.date', { at: endedAt })}</time>
          )}
        </span>
        <span class="match-row-outcome" data-lit={match.myTurn || outcome === 'outcome.won'}>
          {t(outcome, { score: result?.scores[seat] ?? 0, place: result?.ranks[seat] ?? 0 })}
        </span>
      </Link>
    </li>
  );
}
