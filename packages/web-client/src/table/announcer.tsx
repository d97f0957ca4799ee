import type { ComponentChild, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';
import type { RoomProps } from './room.ts';
import { namesOf } from './standing.ts';

/** Enough that a reader finishes one announcement before it is removed. */
const kept = 4;

/** Tells screen readers of each move, in the game's own words. */
export function Announcer({ match, game }: RoomProps): VNode {
  const translator = useTranslation();
  const [said, setSaid] = useState<readonly { seq: number; sentences: ComponentChild[] }[]>([]);
  const before = useRef(match.view);

  useLayoutEffect(() => {
    const nameOf = (seat: number): ComponentChild => translator.names(namesOf(match, [seat]));
    const sentences = game.announce({ before: before.current, after: match.view, nameOf }, translator);
    before.current = match.view;
    if (sentences.length > 0) setSaid((earlier) => [...earlier, { seq: match.seq, sentences }].slice(-kept));
  }, [match, game, translator]);

  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      {said.map(({ seq, sentences }) => (
        <p key={seq}>{sentences.map((sentence) => [sentence, ' '])}</p>
      ))}
    </div>
  );
}
