import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MemoryMove, MemoryView } from '../../../../../games/index.ts';
import type { BoardProps } from '../game.ts';
import { FloatingPoints } from './floating-points.tsx';
import { Sheet } from './sheet.tsx';
import { type Side, sides } from './sight.ts';
import { LevelSummary, RunSummary } from './summaries.tsx';
import { Footing, Tally } from './tally.tsx';
import { useBest } from './use-best.ts';
import { useFlips } from './use-flips.ts';
import { useMissShown } from './use-miss-shown.ts';
import { useViewport } from './use-viewport.ts';
import './board.css';

export function Board(props: BoardProps<MemoryView, MemoryMove>): VNode {
  const { view, seat, over, replay, now, onMove, onResign } = props;
  const viewport = useViewport(view.size);
  const flips = useFlips(props);
  const missShown = useMissShown(view.hideAt, replay ? null : now);
  const best = useBest(props);
  const [firstLevel] = useState(view.level);

  const playing = seat !== null && !over && !replay;
  const ended = over && !replay;
  const choices = playing ? { onNext: () => onMove({ next: true }), onStop: onResign } : null;

  return (
    <div class="memory-board">
      <Tally {...view} />
      <div class="memory-stage">
        <div
          ref={viewport.ref}
          class="memory-window"
          dir="ltr"
          inert={ended || view.cleared}
          data-scrolls={viewport.sheetWidth !== null}
          data-zooms={viewport.zoom !== null}
          onScroll={viewport.onScroll}
        >
          <Sheet
            key={view.level}
            view={view}
            viewport={viewport}
            flips={flips}
            missShown={missShown}
            playable={playing}
            takesFocus={playing && view.level !== firstLevel}
          />
        </div>
        {!ended && !view.cleared && viewport.moreBeyond.map((side) => <MoreCards key={side} side={side} />)}
        <FloatingPoints last={view.last} viewport={viewport} />
        {ended && <RunSummary view={view} best={best} />}
        {!ended && view.cleared && <LevelSummary view={view} choices={choices} />}
      </div>
      <Footing view={view} best={best} viewport={viewport} />
    </div>
  );
}

function MoreCards({ side }: { side: Side }): VNode {
  return (
    <div class="memory-more" data-side={side} style={{ '--quarter-turns': sides.indexOf(side) }}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d="M6 12l4-4 4 4" />
      </svg>
    </div>
  );
}
