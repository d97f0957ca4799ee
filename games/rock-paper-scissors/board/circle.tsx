import { usePage } from 'parlour/board/preact';
import type { CSSProperties, VNode } from 'preact';
import type { Gesture } from '../circle.ts';
import { Picture } from './pictures.tsx';
import { type Win, winsAmong } from './variants.ts';
import './circle.css';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** In hundredths of the circle's width. */
interface Layout {
  readonly tokenRadius: number;
  readonly height: number;
  centreOf(index: number): Point;
}

/** The largest regular polygon of tokens that fits the width, with a corner at the top. */
function layOut(count: number): Layout {
  const tokenRadius = count > 3 ? 14 : 19;
  const step = (2 * Math.PI) / count;
  const radius = (50 - tokenRadius) / Math.sin(step * Math.round(count / 4));
  return {
    tokenRadius,
    height: 2 * tokenRadius + radius * (1 + Math.cos(step / 2)),
    centreOf: (index) => ({
      x: 50 + radius * Math.sin(index * step),
      y: tokenRadius + radius * (1 - Math.cos(index * step)),
    }),
  };
}

function Arrow({ from, to, clearance, lit }: { from: Point; to: Point; clearance: number; lit: boolean }): VNode {
  const tip = Math.hypot(to.x - from.x, to.y - from.y) - clearance;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <path
      data-lit={lit}
      transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}
      d={`M${clearance} 0H${tip - 4}v-2L${tip} 0l-4 2v-2`}
    />
  );
}

interface Props {
  readonly gestures: readonly Gesture[];
  /** The arrows to pick out. */
  readonly lit: readonly Win[];
  /** Draws a gesture's token, which must take the class `gesture-token` and the given style. */
  token(gesture: Gesture, index: number, style: CSSProperties): VNode;
}

/** Gestures in a ring, with an arrow from each to those that it beats. */
export function Circle({ gestures, lit, token }: Props): VNode {
  const { tokenRadius, height, centreOf } = layOut(gestures.length);

  function styleOf(index: number): CSSProperties {
    const { x, y } = centreOf(index);
    return { '--left': `${x - tokenRadius}%`, '--top': `${((y - tokenRadius) / height) * 100}%` };
  }

  return (
    <div
      class="gesture-circle"
      data-count={gestures.length}
      style={{ '--token': `${2 * tokenRadius}%`, '--shape': 100 / height }}
    >
      <svg class="gesture-arrows" viewBox={`0 0 100 ${height}`} aria-hidden="true">
        {winsAmong(gestures).map((win) => (
          <Arrow
            key={win.reason}
            from={centreOf(gestures.indexOf(win.winner))}
            to={centreOf(gestures.indexOf(win.loser))}
            clearance={tokenRadius + 2.5}
            lit={lit.includes(win)}
          />
        ))}
      </svg>
      {gestures.map((gesture, index) => token(gesture, index, styleOf(index)))}
    </div>
  );
}

export function TokenFace({ gesture }: { gesture: Gesture }): VNode {
  const { t } = usePage();
  return (
    <>
      <Picture pose={gesture} />
      <span class="gesture-token-name">{t('gestures.gesture', { gesture })}</span>
    </>
  );
}

/** The circle for those who only look. Screen readers get its sentences from the text beside it. */
export function Diagram({ gestures, lit }: { gestures: readonly Gesture[]; lit: readonly Win[] }): VNode {
  return (
    <div aria-hidden="true">
      <Circle
        gestures={gestures}
        lit={lit}
        token={(gesture, _, style) => (
          <span key={gesture} class="gesture-token" style={style}>
            <TokenFace gesture={gesture} />
          </span>
        )}
      />
    </div>
  );
}
