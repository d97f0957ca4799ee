import type { VNode } from 'preact';
import { useTranslation } from '../../i18n/use-translation.ts';

/** Drawn round the origin, for a cell 100 wide. The ring and the diamond tell the seats apart without colour. */
export function Disc({ seat }: { seat: number }): VNode {
  return (
    <>
      <circle r="42" fill={seat === 0 ? 'var(--piece-red)' : 'var(--piece-blue)'} />
      {seat === 0 ? (
        <circle r="21" fill="none" stroke="var(--ivory)" stroke-width="7" />
      ) : (
        <path d="M0-19L15 0L0 19L-15 0Z" fill="var(--ivory)" />
      )}
    </>
  );
}

export function SeatMark({ seat }: { seat: number }): VNode {
  const { t } = useTranslation();
  return (
    <svg viewBox="-56 -56 112 112" role="img" aria-label={t('fourInARow.seat', { seat })}>
      <Disc seat={seat} />
    </svg>
  );
}
