import type { Host, SeatMark } from 'parlour/board';
import { fromPreact } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MemoryMove, MemoryView } from '../schemas.ts';
import { Face, nameOfFace } from './faces.tsx';
import { useFlips, useMissShown } from './flips.ts';
import { Options, Rules } from './guide.tsx';
import { Sheet } from './sheet.tsx';
import { type Side, sides } from './sight.ts';
import { LevelSummary, RunSummary } from './summaries.tsx';
import { FloatingPoints, Footing, Tally } from './tally.tsx';
import { useViewport } from './viewport.ts';
import './board.css';

type Table = Host<MemoryView, MemoryMove>;

function Board(host: Table): VNode {
  const { view, seat, over, replay, now, send, resign } = host;
  const viewport = useViewport(view.size, host.form === 'screen');
  const flips = useFlips(host);
  const missShown = useMissShown(view.hideAt, replay ? null : now);
  const best = { score: host.best ?? null, beaten: host.best !== undefined && view.score > (host.best ?? 0) };
  const [firstLevel] = useState(view.level);

  const playing = seat !== null && !over && !replay;
  const ended = over && !replay;
  const choices = playing ? { onNext: () => send({ next: true }), onStop: resign } : null;

  return (
    <div class="memory-board" data-form={host.form}>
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

export default fromPreact(Board);
export const drawSeatMark = fromPreact<SeatMark>(() => <Face face={1} />);
export const drawRules = fromPreact(Rules);
export const drawOptions = fromPreact(Options);
export const showsEnding = true;
export { legalMoves } from '../choices.ts';

export function announce(before: MemoryView, { view: after, t }: Table): string[] {
  const { level, score, streak, last, faceUp, stats } = after;
  const [first, second] = faceUp;
  const said: string[] = [];

  function faceAt(index: number): string | null {
    const card = after.cards[index];
    return typeof card === 'number' ? nameOfFace(card, t) : null;
  }

  if (level !== before.level) said.push(t('memory.said.level', { level, pairs: stats.pairs }));
  if (last && last.turn !== before.last?.turn) {
    // After a lost connection, a missed card may be face down again already.
    const face = faceAt(last.index);
    const key = last.points > 0 ? 'memory.said.match' : 'memory.said.miss';
    if (face) said.push(t(key, { face, points: Math.abs(last.points), streak }));
  }
  if (first !== undefined && second === undefined && before.faceUp.join() !== faceUp.join()) {
    said.push(t('memory.said.first', { face: faceAt(first) ?? '' }));
  }
  if (after.cleared && !before.cleared) said.push(t('memory.said.cleared', { level, turns: stats.turns, score }));
  return said;
}
