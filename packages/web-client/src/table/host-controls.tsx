import { useAction } from '@parlour/client-kit/use-action.ts';
import type { VNode } from 'preact';
import { LevelChoice } from '../bots/level-choice.tsx';
import { useBotLevel } from '../bots/levels.ts';
import { useGames } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { ErrorLine, RetryButton } from '../ui/notices.tsx';
import type { RoomProps } from './room.ts';

/** What a host can do about the seats, other than wait. */
export function HostControls({ match, client }: RoomProps): VNode | null {
  const { t } = useTranslation();
  const offers = useGames();
  const [level, setLevel] = useBotLevel();
  const { busy, error, run } = useAction();

  if (offers.state === 'loading') return null;
  if (offers.state === 'failed') return <RetryButton retry={offers.retry} />;
  const { id: matchId, players } = match;
  const offer = offers.value.find(({ id }) => id === match.game);
  const seated = players.filter((player) => player !== null).length;
  const canStart = offer !== undefined && seated >= offer.seats.min;
  if (match.rated || !offer || (!offer.bots && !canStart && seated === 1)) return null;

  // The last open seat, because a friend who joins at this moment takes the first.
  const addBot = (): void =>
    run(() => client.call('match.addBot', { matchId, seat: players.lastIndexOf(null), level }));
  const remove = (seat: number, playerId: string): void =>
    run(() => client.call('match.remove', { matchId, seat, playerId }));
  const start = (): void => run(() => client.call('match.start', { matchId }));

  return (
    <div class="card host-controls">
      {offer.bots && (
        <>
          <LevelChoice value={level} onChange={setLevel} />
          <button type="button" class="button" aria-disabled={busy} onClick={addBot}>
            {t('waiting.addBot')}
          </button>
        </>
      )}
      {canStart && (
        <button type="button" class="button primary" aria-disabled={busy} onClick={start}>
          {t('waiting.start', { count: seated })}
        </button>
      )}
      {players.map(
        (player, seat) =>
          player &&
          seat > 0 && (
            <button
              key={seat}
              type="button"
              class="button"
              aria-disabled={busy}
              onClick={() => remove(seat, player.id)}
            >
              {t('waiting.remove', { name: player.name })}
            </button>
          ),
      )}
      <ErrorLine error={error} />
    </div>
  );
}
