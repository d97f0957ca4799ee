import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { useFindGame } from '../games/listing.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import './alert-banner.css';

/** Leads to the most urgent of the player's other games. */
export function AlertBanner(): VNode {
  const { t } = useTranslation();
  const { myMatches } = useServices();
  const [match, ...others] = useStore(myMatches.alerts);
  const listing = useFindGame()(match?.game ?? '');
  return (
    <div class="alert-banner" aria-live="polite">
      {match && (
        <p>
          <Link to={`m/${match.id}`}>
            {t(match.myTurn ? 'alert.yourTurn' : 'alert.begun', { game: listing ? t(listing.name) : match.game })}
          </Link>
          {others.length > 0 && <Link to="history">{t('alert.others', { count: others.length })}</Link>}
          <button type="button" aria-label={t('alert.dismiss')} onClick={() => myMatches.dismiss(match)}>
            <span aria-hidden="true">×</span>
          </button>
        </p>
      )}
    </div>
  );
}
