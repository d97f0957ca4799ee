import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Translator } from '../../i18n/translator.ts';
import { Face } from './face.tsx';
import { nameOfFace } from './faces.ts';
import { boxOf, type CardState, canFlip } from './places.ts';
import './card.css';

interface CardProps {
  readonly index: number;
  readonly size: number;
  readonly state: CardState;
  /** Null unless it is on show. */
  readonly face: number | null;
  readonly playable: boolean;
  readonly tabStop: boolean;
  readonly t: Translator['t'];
  onFlip(index: number): void;
  onFocus(index: number): void;
}

/** It is redrawn only when its props change, so a flip or a scroll leaves the other cards alone. */
export function Card(props: CardProps): VNode {
  const { index, size, state, face, playable, tabStop, t, onFlip, onFocus } = props;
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
        aria-disabled={!playable || !canFlip(state)}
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
