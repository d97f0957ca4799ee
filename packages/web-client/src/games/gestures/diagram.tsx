import type { VNode } from 'preact';
import type { Gesture } from '../../../../../games/index.ts';
import { Circle, TokenFace } from './circle.tsx';
import type { Win } from './wins.ts';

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
