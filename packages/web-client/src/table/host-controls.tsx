import { useAction } from '@parlour/client-kit/use-action.ts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LevelChoice } from '../bots/level-choice.tsx';
import { useBotLevel } from '../bots/levels.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { Menu } from '../ui/choice.tsx';
import { ErrorLine } from '../ui/notices.tsx';
import type { RoomProps } from './room.ts';
import { isLarge } from './roster.ts';

/** What a host can do about the seats, other than wait. */
export function HostControls({ match, listing, client }: RoomProps): VNode | null {
  const { t } = useTranslation();
  const [level, setLevel] = useBotLevel(listing.botLevels);
  const [chosenKey, setChosenKey] = useState<string | null>(null);
  const { busy, error, run } = useAction();

  const { id: matchId, players } = match;
  const guests = players.flatMap((player, seat) =>
    player && seat > 0 ? [{ ...player, seat, key: `${seat} ${player.id}` }] : [],
  );
  const seated = guests.length + 1;
  const canStart = seated >= listing.seats.min;
  if (match.rated || (!listing.bots && !canStart && seated === 1)) return null;

  // Nobody is chosen once that player has gone, so that a second tap cannot remove the next.
  const chosen = guests.find(({ key }) => key === chosenKey);
  const removable = [
    { value: null, label: '–' },
    ...guests.map(({ key, seat, name }) => ({ value: key, label: `${seat + 1}. ${name}` })),
  ];

  // The last open seat, because a friend who joins at this moment takes the first.
  const addBot = (): void =>
    run(() => client.call('match.addBot', { matchId, seat: players.lastIndexOf(null), level }));
  const remove = (seat: number, playerId: string): void =>
    run(() => client.call('match.remove', { matchId, seat, playerId }));
  const start = (): void => run(() => client.call('match.start', { matchId }));

  return (
    <div class="card host-controls">
      {listing.bots && (
        <>
          <LevelChoice levels={listing.botLevels} value={level} onChange={setLevel} />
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
      {isLarge(match) && guests.length > 0 && (
        <div class="host-removal">
          <Menu legend={t('waiting.removeWho')} options={removable} value={chosenKey} onChange={setChosenKey} />
          <button
            type="button"
            class="button"
            aria-disabled={busy || !chosen}
            onClick={() => chosen && remove(chosen.seat, chosen.id)}
          >
            {t('waiting.removeChosen')}
          </button>
        </div>
      )}
      {!isLarge(match) &&
        guests.map(({ seat, id, name }) => (
          <button key={seat} type="button" class="button" aria-disabled={busy} onClick={() => remove(seat, id)}>
            {t('waiting.remove', { name })}
          </button>
        ))}
      <ErrorLine error={error} />
    </div>
  );
}
