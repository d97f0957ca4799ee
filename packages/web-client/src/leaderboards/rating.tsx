import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import './rating.css';

interface RatingProps {
  readonly rating: number;
  readonly provisional: boolean;
  readonly change?: number | null;
}

/** "1662? +162" to the eye, and in words to a screen reader. */
export function Rating({ rating, provisional, change = null }: RatingProps): VNode {
  const { t } = useTranslation();
  const words = t(provisional ? 'rating.provisional' : 'rating.settled', { rating: String(rating) });
  const sign = Math.sign(change ?? 0);
  return (
    <span class="rating">
      <span class="visually-hidden">
        {words}
        {change !== null && ` ${t('rating.change', { sign, points: Math.abs(change) })}`}
      </span>
      <span aria-hidden="true" dir="ltr" title={words}>
        {`${rating}${provisional ? '?' : ''}`}
        {change !== null && <b data-sign={sign}>{` ${'−±+'[sign + 1]}${Math.abs(change)}`}</b>}
      </span>
    </span>
  );
}
