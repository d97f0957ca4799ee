import type { MemoryView } from '@parlour/games';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useTranslation } from '../../i18n/use-translation.ts';
import { boxOf } from './places.ts';

/** As long as the animation in sheet.css. Under reduced motion the points stand still for this long. */
const shownMs = 1200;

/** The points just won or lost, over the card that settled it. Those from before the page opened are old news. */
export function FloatingPoints({ last, size }: Pick<MemoryView, 'last' | 'size'>): VNode | null {
  const { t } = useTranslation();
  const [doneWith, setDoneWith] = useState(last?.turn);

  useEffect(() => {
    const timer = setTimeout(() => setDoneWith(last?.turn), shownMs);
    return () => clearTimeout(timer);
  }, [last?.turn]);

  if (!last || last.turn === doneWith) return null;
  const column = last.index % size;
  const edge = column === 0 ? 'left' : column === size - 1 ? 'right' : undefined;
  return (
    <div key={last.turn} class="memory-points" style={boxOf(last.index, size)} data-edge={edge} aria-hidden="true">
      <span data-won={last.points > 0}>{t('memory.points', { points: last.points })}</span>
    </div>
  );
}
