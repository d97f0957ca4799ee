import type { VNode } from 'preact';
import type { GameListing } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { ErrorLine } from '../ui/notices.tsx';
import { useStarter } from './use-starter.tsx';

/** Starts the table that teaches a game, if it has one. */
export function FirstGame({ offer: { id, firstGame } }: { offer: GameListing }): VNode | null {
  const { t } = useTranslation();
  const { start, busy, error } = useStarter();
  if (!firstGame) return null;
  return (
    <div class="card first-game">
      <p>{t('start.firstGameText')}</p>
      <button
        type="button"
        class="button brass"
        aria-disabled={busy}
        onClick={() => start({ game: id, ...firstGame, against: 'easy' })}
      >
        {t('start.firstGame')}
      </button>
      <ErrorLine error={error} />
    </div>
  );
}
