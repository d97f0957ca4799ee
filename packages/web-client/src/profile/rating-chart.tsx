import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import './rating-chart.css';

interface Point {
  readonly at: number;
  readonly rating: number;
}

/** A rating as it began, and after each game. Games are evenly spaced, or an evening's play would shrink to one stroke. */
export function RatingChart({ from, history }: { from: number; history: readonly Point[] }): VNode | null {
  const { t } = useTranslation();
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last) return null;

  const ratings = [from, ...history.map(({ rating }) => rating)];
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const heightOf = (rating: number): number => (high === low ? 50 : (100 * (high - rating)) / (high - low));
  const line = ratings.map((rating, game) => `${(100 * game) / (ratings.length - 1)},${heightOf(rating)}`).join(' ');
  const summary = t('profile.chart', {
    count: history.length,
    first: String(from),
    last: String(last.rating),
    low: String(low),
    high: String(high),
  });

  return (
    <div class="rating-chart" role="img" aria-label={summary} dir="ltr">
      <div class="rating-chart-scale">
        <span>{high}</span>
        <span>{low}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${line} 100,100`} />
        <path d="M0 0h100M0 100h100" />
        <polyline points={line} />
      </svg>
      <div class="rating-chart-dates">
        <span>{t('profile.date', { at: first.at })}</span>
        <span>{t('profile.date', { at: last.at })}</span>
      </div>
    </div>
  );
}
