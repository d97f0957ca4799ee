import { useLoad } from '@parlour/client-kit/use-load.ts';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { Drawn } from '../games/drawn.tsx';
import type { GameListing } from '../games/listing.tsx';
import { loadBoard } from '../games/load-board.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { ErrorLine, RetryButton, Spinner } from '../ui/notices.tsx';
import './habit-report.css';

/** My own habits, in a game whose rules count them and whose board draws them. */
export function HabitReport({ listing }: { listing: GameListing }): VNode | null {
  const { t } = useTranslation();
  const { player } = useServices().session;
  const report = useLoad(async () => {
    const { drawHabits } = await loadBoard(listing);
    return drawHabits && { drawHabits, counted: await request(player, 'profile.habits', { game: listing.id }) };
  }, [player, listing.id]);

  if (report.state === 'ready' && !report.value) return null;
  return (
    <div class="habits">
      <h3>{t('habits.title')}</h3>
      {report.state === 'loading' && <Spinner />}
      {report.state === 'failed' && (
        <>
          <ErrorLine error={report.error} />
          <RetryButton retry={report.retry} />
        </>
      )}
      {report.state === 'ready' && report.value && (
        <Drawn listing={listing} draw={report.value.drawHabits} given={report.value.counted} />
      )}
    </div>
  );
}
