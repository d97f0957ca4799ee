import { useEffect } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';

/** Names the browser's tab. */
export function useTitle(page: string): void {
  const { t } = useTranslation();
  const title = t('site.title', { page });
  useEffect(() => {
    document.title = title;
  }, [title]);
}
