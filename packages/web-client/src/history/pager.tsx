import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';

interface PagerProps {
  readonly hasMore: boolean;
  readonly hasEarlier: boolean;
  showMore(): void;
  showEarlier(): void;
}

export function Pager({ hasMore, hasEarlier, showMore, showEarlier }: PagerProps): VNode | null {
  const { t } = useTranslation();
  if (!hasEarlier && !hasMore) return null;
  return (
    <div class="history-pager">
      <button type="button" class="button" aria-disabled={!hasEarlier} onClick={showEarlier}>
        {t('history.previous')}
      </button>
      <button type="button" class="button" aria-disabled={!hasMore} onClick={showMore}>
        {t('history.next')}
      </button>
    </div>
  );
}
