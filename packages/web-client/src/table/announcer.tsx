import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useGameText } from '../games/listing.tsx';
import type { TableHost } from './host.tsx';
import type { RoomProps } from './room.ts';

/** Enough that a reader finishes one announcement before it is removed. */
const kept = 4;

/** Tells screen readers of each move, in the game's own words. */
export function Announcer({ listing, game, host }: Pick<RoomProps, 'listing' | 'game'> & { host: TableHost }): VNode {
  const text = useGameText(listing);
  const [said, setSaid] = useState<readonly { key: number; sentences: readonly string[] }[]>([]);
  const before = useRef(host);
  const count = useRef(0);

  useLayoutEffect(() => {
    const { view, turn } = before.current;
    before.current = host;
    // A step back in a replay is not a move.
    if (host.view === view || host.turn < turn) return;
    const sentences = game.announce?.(view, { ...host, ...text, signal: AbortSignal.abort() }) ?? [];
    const key = count.current++;
    if (sentences.length > 0) setSaid((earlier) => [...earlier, { key, sentences }].slice(-kept));
  }, [host.view]);

  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      {said.map(({ key, sentences }) => (
        <p key={key}>{sentences.map((sentence) => [sentence, ' '])}</p>
      ))}
    </div>
  );
}
