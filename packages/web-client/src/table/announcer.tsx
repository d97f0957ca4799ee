import type { ComponentChild, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';
import type { RoomProps } from './room.ts';
import { namesOf } from './standing.ts';

/** Enough that a reader finishes one announcement before it is removed. */
const kept = 4;

/** Tells screen readers of each move, in the game's own words. */
export function Announcer({ match, game }: Pick<RoomProps, 'match' | 'game'>): VNode {
  const translator = useTranslation();
  const [said, setSaid] = useState<readonly { key: number; sentences: ComponentChild[] }[]>([]);
  const before = useRef(match);
  const count = useRef(0);

  useLayoutEffect(() => {
    const { view, turn } = before.current;
    before.current = match;
    // A step back in a replay is not a move.
    if (match.turn < turn) return;
    const nameOf = (seat: number): ComponentChild => translator.names(namesOf(match, [seat]));
    const sentences = game.announce({ before: view, after: match.view, nameOf }, translator);
    const key = count.current++;
    if (sentences.length > 0) setSaid((earlier) => [...earlier, { key, sentences }].slice(-kept));
  }, [match, game, translator]);

  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      {said.map(({ key, sentences }) => (
        <p key={key}>{sentences.map((sentence) => [sentence, ' '])}</p>
      ))}
    </div>
  );
}
