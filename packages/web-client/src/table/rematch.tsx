import { Link } from '@parlour/client-kit/link.tsx';
import { useAction } from '@parlour/client-kit/use-action.ts';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { ErrorLine } from '../ui/notices.tsx';
import type { RoomProps } from './room.ts';
import { namesOf } from './standing.ts';

/** Offers a rematch once the game is over, and takes everyone who is here to it when it begins. */
export function Rematch({ match, client }: RoomProps): VNode | null {
  const { t, rich, names } = useTranslation();
  const { router } = useServices();
  const { id: matchId, seat, rematchAsked, rematchId } = match;
  const asking = useAction();
  // Whoever opens an old match came to see that one, so they get a link and are not carried off.
  const [follows] = useState(rematchId === null);
  useEffect(() => {
    if (follows && rematchId !== null) router.replace(`m/${rematchId}`);
  }, [follows, rematchId, router]);

  if (match.status === 'playing') return null;
  if (rematchId !== null) {
    return (
      <Link to={`m/${rematchId}`} class="button primary">
        {t('rematch.follow')}
      </Link>
    );
  }
  // An erased player has no name, and plays no more.
  const able = match.players.flatMap((player, other) => (player?.name ? other : []));
  if (seat === null || able.length < Math.min(2, match.players.length)) return null;

  const asked = rematchAsked.includes(seat);
  const offered = !asked && rematchAsked.length > 0;
  const ask = match.players.length === 1 ? 'rematch.newRun' : 'rematch.ask';
  const undecided = able.filter((other) => !rematchAsked.includes(other) && !match.players[other]?.level);
  const send = (withoutRest?: true): void => asking.run(() => client.call('match.rematch', { matchId, withoutRest }));
  const withdraw = (): void => asking.run(() => client.call('match.withdrawRematch', { matchId }));

  return (
    <>
      <p class="rematch-note" aria-live="polite">
        {asked && rich('rematch.asked', { names: names(namesOf(match, undecided)) })}
        {offered && rich('rematch.offered', { names: names(namesOf(match, rematchAsked)), count: rematchAsked.length })}
      </p>
      <button
        type="button"
        class={asked ? 'button' : offered ? 'button brass' : 'button primary'}
        aria-disabled={asking.busy}
        onClick={() => (asked ? withdraw() : send())}
      >
        {t(asked ? 'rematch.withdraw' : offered ? 'rematch.accept' : ask)}
      </button>
      {asked && able.length - undecided.length >= 2 && (
        <button type="button" class="button primary" aria-disabled={asking.busy} onClick={() => send(true)}>
          {t('rematch.withoutRest')}
        </button>
      )}
      <ErrorLine error={asking.error} />
    </>
  );
}
