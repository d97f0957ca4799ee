import type { Player } from '@parlour/protocol';
import type { VNode } from 'preact';
import { withoutLabel } from '../accounts/player-name.tsx';
import { BotName } from '../bots/bot-name.tsx';
import './person.css';

const colours = 8;

/** A counter with someone's initial. Its colour comes from their id, so it is the same on every page. */
export function Counter({ player: { id, name, kind } }: { player: Player }): VNode {
  const colour = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0) % colours;
  const initial = (kind === 'bot' ? /\p{Nd}+/u : /[\p{L}\p{N}\p{Extended_Pictographic}]/u).exec(
    withoutLabel(name),
  )?.[0];
  return (
    <span
      class="counter"
      data-colour={colour}
      data-bot={kind === 'bot' || kind === 'bot_account'}
      data-initial={initial}
      aria-hidden="true"
    />
  );
}

/** A counter and a name, in one line. The player comes from `usePeople`. */
export function Person({ player }: { player: Player }): VNode {
  return (
    <span class="person">
      <Counter player={player} />
      {player.kind === 'bot' ? <BotName name={player.name} /> : <bdi>{player.name}</bdi>}
    </span>
  );
}
