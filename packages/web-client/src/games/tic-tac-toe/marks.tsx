import type { VNode } from 'preact';
import { useTranslation } from '../../i18n/use-translation.ts';

type Letter = 'X' | 'O';

export function letterOf(seat: number): Letter {
  return seat === 0 ? 'X' : 'O';
}

/** Each stroke's length is given as 1, so that one animation draws them all. */
export function Mark({ letter, look }: { letter: Letter; look?: 'fresh' | 'pending' | 'preview' }): VNode {
  return (
    <svg class="ttt-mark" viewBox="0 0 100 100" data-letter={letter} data-look={look} aria-hidden="true">
      {letter === 'X' ? (
        <>
          <path d="M27 26Q48 51 74 74" pathLength={1} />
          <path d="M73 26Q52 47 27 74" pathLength={1} />
        </>
      ) : (
        <path d="M50 23a27 27 0 1 0 .1 0" pathLength={1} />
      )}
    </svg>
  );
}

export function SeatMark({ seat }: { seat: number }): VNode {
  const { t } = useTranslation();
  return (
    <span role="img" aria-label={t('ticTacToe.seat', { mark: letterOf(seat) })}>
      <Mark letter={letterOf(seat)} />
    </span>
  );
}
