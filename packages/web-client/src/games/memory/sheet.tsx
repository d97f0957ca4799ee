import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { MemoryView } from '../../../../../games/index.ts';
import { useTranslation } from '../../i18n/use-translation.ts';
import { cellAfterKey } from '../grid-focus.ts';
import { Card } from './card.tsx';
import { stateOf } from './places.ts';
import type { Flips } from './use-flips.ts';
import type { Viewport } from './use-viewport.ts';
import './sheet.css';

interface SheetProps {
  readonly view: MemoryView;
  readonly viewport: Viewport;
  readonly flips: Flips;
  readonly missShown: boolean;
  readonly playable: boolean;
  /** Whether to take the focus on appearing. */
  readonly takesFocus: boolean;
}

/** One level's cards. It draws only those in sight, and the one that is the keyboard's stop wherever that is. */
export function Sheet({ view, viewport, flips, missShown, playable, takesFocus }: SheetProps): VNode {
  const { t } = useTranslation();
  const { size } = view;
  const { inSight, sheetWidth } = viewport;
  const sheet = useRef<HTMLFieldSetElement>(null);
  const [cursor, setCursor] = useState(0);
  const focusWanted = useRef(takesFocus);

  useLayoutEffect(() => {
    if (!focusWanted.current) return;
    focusWanted.current = false;
    const card = sheet.current?.querySelector<HTMLElement>(`[data-cell="${cursor}"]`);
    card?.focus({ preventScroll: true });
    card?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [cursor]);

  function onKeyDown(event: KeyboardEvent): void {
    const next = cellAfterKey(event.key, cursor, { rows: size, columns: size });
    if (next === null || event.altKey || event.metaKey) return;
    event.preventDefault();
    focusWanted.current = next !== cursor;
    setCursor(next);
  }

  function cardAt(index: number): VNode {
    const known = stateOf(view, index);
    const down = known === 'down' || (known === 'missed' && !missShown);
    const card = view.cards[index];
    return (
      <Card
        key={index}
        index={index}
        size={size}
        state={down ? (flips.waiting.includes(index) ? 'waiting' : 'down') : known}
        face={!down && typeof card === 'number' ? card : null}
        playable={playable}
        tabStop={index === cursor}
        t={t}
        onFlip={flips.ask}
        onFocus={setCursor}
      />
    );
  }

  const drawn = inSight.includes(cursor) ? inSight : [...inSight, cursor].sort((a, b) => a - b);
  return (
    <fieldset
      ref={sheet}
      class="memory-sheet"
      style={{ width: sheetWidth === null ? '100%' : `${sheetWidth}px` }}
      aria-label={t('memory.board', { size })}
      onKeyDown={onKeyDown}
    >
      {drawn.map(cardAt)}
    </fieldset>
  );
}
