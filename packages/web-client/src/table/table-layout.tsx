import { Heading } from '@parlour/client-kit/heading.tsx';
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './table-layout.css';

interface TableLayoutProps {
  readonly title: string;
  readonly facts: ComponentChildren;
  /** Left out when the board shows them. */
  readonly seats: ComponentChildren;
  /** Whose turn it is, the clock and the result. */
  readonly status: ComponentChildren;
  readonly board: ComponentChildren;
  /** The board is waiting for what it should show. */
  readonly busy?: boolean;
  /** The board's own export. */
  readonly wide?: boolean;
  /** The last thing that must be on the screen. */
  readonly controls: ComponentChildren;
  /** What may need a scroll. */
  readonly children: ComponentChildren;
}

/** The page of every game and replay. The board gets the height that the rest leaves, as `--board-height`. */
export function TableLayout(props: TableLayoutProps): VNode {
  const { title, facts, seats, status, board, busy = false, wide = false, controls, children } = props;
  const tableTop = useRef<HTMLDivElement>(null);
  const lastInView = useRef<HTMLDivElement>(null);
  useSpaceAround(tableTop, lastInView);
  // A game begins at the address of its waiting room, which may be scrolled.
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
  }, []);

  return (
    <div class="game-room" data-wide={wide}>
      <div class="game-room-title">
        <Heading>{title}</Heading>
        <p class="game-room-facts">{facts}</p>
      </div>
      {seats}
      <div class="game-room-status">{status}</div>
      <div ref={tableTop} class="game-room-board table-top" aria-busy={busy}>
        {board}
      </div>
      <div ref={lastInView} class="game-room-controls">
        {controls}
      </div>
      <div class="game-room-actions">{children}</div>
    </div>
  );
}

/** Tells the style sheet how much of the screen is taken above and below the board, banners included. */
function useSpaceAround(board: RefObject<HTMLElement | null>, controls: RefObject<HTMLElement | null>): void {
  function measure(): void {
    if (!board.current || !controls.current) return;
    const { top } = board.current.getBoundingClientRect();
    board.current.style.setProperty('--above', `${Math.round(top + window.scrollY)}px`);
    board.current.style.setProperty('--controls', `${controls.current.offsetHeight}px`);
  }

  useLayoutEffect(measure);
  useLayoutEffect(() => {
    // An observer may not resize what it observes until the next frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    for (const part of [board.current?.closest('main'), document.body]) if (part) observer.observe(part);
    return () => observer.disconnect();
  }, []);
}
