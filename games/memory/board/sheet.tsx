import { cellAfterKey, type Page } from 'parlour/board';
import { usePage } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { legalMoves } from '../choices.ts';
import type { MemoryView } from '../schemas.ts';
import { Face, nameOfFace } from './faces.tsx';
import type { Flips } from './flips.ts';
import type { Viewport } from './viewport.ts';
import './sheet.css';

type CardState = 'blank' | 'down' | 'waiting' | 'up' | 'missed' | 'matched';

/** What the view says of a card. Whether a missed pair is still on show is the page's business. */
function stateOf({ cards, faceUp }: MemoryView, index: number): CardState {
  const card = cards[index];
  if (typeof card !== 'number') return card ?? 'down';
  if (!faceUp.includes(index)) return 'matched';
  return faceUp.length === 1 ? 'up' : 'missed';
}

/** Where a place lies on the sheet. It is in percentages, so that zooming need not touch the cards. */
function boxOf(index: number, size: number): Record<string, string> {
  const share = (places: number): string => `${(100 * places) / size}%`;
  return { left: share(index % size), top: share(Math.floor(index / size)), width: share(1), height: share(1) };
}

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
  const { t } = usePage();
  const { size } = view;
  const { inSight, sheetWidth } = viewport;
  const sheet = useRef<HTMLFieldSetElement>(null);
  const [cursor, setCursor] = useState(0);
  const focusWanted = useRef(takesFocus);
  const legal = useMemo(() => new Set(legalMoves(view).flatMap((move) => ('flip' in move ? move.flip : []))), [view]);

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
        legal={legal.has(index)}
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

interface CardProps {
  readonly index: number;
  readonly size: number;
  readonly state: CardState;
  /** Null unless it is on show. */
  readonly face: number | null;
  readonly playable: boolean;
  readonly legal: boolean;
  readonly tabStop: boolean;
  readonly t: Page['t'];
  onFlip(index: number): void;
  onFocus(index: number): void;
}

/** It is redrawn only when its props change, so a flip or a scroll leaves the other cards alone. */
function Card(props: CardProps): VNode {
  const { index, size, state, face, playable, legal, tabStop, t, onFlip, onFocus } = props;
  // A card that is turning back needs its face until it is edge on.
  const drawn = useRef(face);
  drawn.current = face ?? drawn.current;
  // One that scrolls into sight face up must not flip.
  const cameFaceDown = useRef(face === null);

  return useMemo(() => {
    const place = { row: Math.floor(index / size) + 1, column: (index % size) + 1 };
    return (
      <button
        type="button"
        class="memory-card"
        style={boxOf(index, size)}
        data-cell={index}
        data-state={state}
        tabIndex={tabStop ? 0 : -1}
        aria-label={t('memory.card', { ...place, state, face: face === null ? '' : nameOfFace(face, t) })}
        aria-disabled={!playable || !legal}
        onClick={() => playable && onFlip(index)}
        onFocus={() => onFocus(index)}
      >
        {drawn.current !== null && (
          <span class="memory-front" data-turns={cameFaceDown.current}>
            <Face face={drawn.current} />
          </span>
        )}
      </button>
    );
  }, Object.values(props));
}
