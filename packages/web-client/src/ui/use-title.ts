import { useStore } from '@parlour/client-kit/store.ts';
import { useEffect } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';

/** Names the browser's tab. A game that wants the player goes before the page. */
export function useTitle(page: string): void {
  const { t } = useTranslation();
  const [alert] = useStore(useServices().myMatches.alerts);
  const title = t('site.title', { page: alert ? t(alert.myTurn ? 'home.titleYourTurn' : 'alert.titleBegun') : page });
  useEffect(() => {
    document.title = title;
  }, [title]);
}
