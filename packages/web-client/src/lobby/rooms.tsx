import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { useIsOutsider } from '../access/use-outsider.ts';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import './rooms.css';

/** The masthead's links to the lobby and the leaderboards. */
export function Rooms(): VNode | null {
  const { t } = useTranslation();
  const [room] = useStore(useServices().router.path).split('/');
  if (useIsOutsider()) return null;
  return (
    <nav class="rooms" aria-label={t('lobby.nav')} data-at-table={room === 'm' || room === 'r'}>
      <Link to="lobby" class="masthead-link" aria-current={room === 'lobby'}>
        {t('lobby.title')}
      </Link>
      <Link to="leaderboards" class="masthead-link" aria-current={room === 'leaderboards'}>
        {t('ladder.title')}
      </Link>
    </nav>
  );
}
