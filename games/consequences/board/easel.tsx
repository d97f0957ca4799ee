import { usePage } from 'parlour/board/preact';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { colours, type Drawing, limits, side, widths } from '../drawing.ts';
import { EraserIcon, UndoIcon } from './art.tsx';
import { Lines } from './picture.tsx';
import { type Brush, usePen } from './use-pen.ts';

interface EaselProps {
  readonly drawing: Drawing;
  change(drawing: Drawing, isSettled: boolean): void;
  /** The buttons that follow the tools. */
  readonly children: ComponentChildren;
}

/** The paper and the tools. */
export function Easel({ drawing, change, children }: EaselProps): VNode {
  const { t } = usePage();
  const id = `consequences-${useId()}`;
  const [brush, setBrush] = useState<Brush>({ colour: 1, width: 0 });
  const { place, isDown, handlers, undo } = usePen(drawing, brush, change);
  const [x, y] = place;
  const nextWidth = (brush.width + 1) % widths.length;
  const size = widths[brush.width]?.size ?? 0;

  /** A fine eraser is of little use, and whoever puts the eraser down does not expect its width. */
  function choose(colour: number): void {
    setBrush({ colour, width: colour === 0 ? 2 : brush.colour === 0 ? 0 : brush.width });
  }

  return (
    <div class="consequences-easel">
      <div class="consequences-frame">
        <div
          class="consequences-paper"
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it is drawn on with the keys
          tabIndex={0}
          aria-label={t('easel.paper')}
          aria-describedby={`${id}-keys`}
          {...handlers}
        >
          <svg class="consequences-picture" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
            <Lines drawing={drawing} />
            <circle class="consequences-nib" cx={x} cy={y} r={size / 2 + 6} data-down={isDown} />
          </svg>
          <p id={`${id}-keys`} class="consequences-keys">
            {t('easel.keys')}
          </p>
          {drawing.length >= limits.strokes && <p role="alert">{t('easel.full')}</p>}
        </div>
        <p class="visually-hidden" role="status">
          {t('easel.pen', { down: String(isDown), x: x / side, y: y / side })}
        </p>
      </div>
      <div class="consequences-tools">
        <fieldset class="consequences-colours" aria-label={t('easel.colour')}>
          {colours.map(({ name, paint }, colour) => (
            <label key={name} title={t(`colour.${name}`)} style={{ '--paint': paint }}>
              <input
                type="radio"
                name={id}
                aria-label={t(`colour.${name}`)}
                checked={colour === brush.colour}
                onChange={() => choose(colour)}
              />
              {colour === 0 && <EraserIcon />}
            </label>
          ))}
        </fieldset>
        <Tool
          label={t('easel.width', { width: widths[brush.width]?.name ?? '' })}
          onClick={() => setBrush({ ...brush, width: nextWidth })}
        >
          <svg viewBox="-12 -12 24 24" aria-hidden="true">
            <circle r={2.5 + 4 * brush.width} fill={colours[brush.colour]?.paint} stroke-width="1" />
          </svg>
        </Tool>
        <Tool label={t('easel.undo')} onClick={undo}>
          <UndoIcon />
        </Tool>
        {children}
      </div>
    </div>
  );
}

export function Tool(props: { label: string; onClick(): void; children: ComponentChildren }): VNode {
  const { label, onClick, children } = props;
  return (
    <button type="button" class="consequences-tool" title={label} aria-label={label} data-repeatable onClick={onClick}>
      {children}
    </button>
  );
}
