import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { Match, Player, Room } from '@parlour/protocol';
import type { VNode } from 'preact';
import { isInside } from '../room/membership.ts';
import { useMyId } from '../room/use-room.ts';

type ChatProps = { readonly room: Room | null; readonly match?: Match };

/** The button that opens a room's chat, or else a table's. Nothing is fetched, or shown, for someone who has none. */
export function Chat({ room, match }: ChatProps): VNode | null {
  const myId = useMyId();
  if (room) {
    const people = [room.host, ...room.members.map(({ player }) => player)];
    return isInside(room, myId) ? <LazyChat key={room.id} chatId={room.id} people={people} /> : null;
  }
  if (!match || match.roomId || match.listed || match.seat === null) return null;
  const people = match.players.flatMap((player) =>
    player && player.kind !== 'bot' && player.kind !== 'bot_account' ? player : [],
  );
  return people.length > 1 ? <LazyChat key={match.id} chatId={match.id} people={people} /> : null;
}

/** A page works without its chat, so neither the wait nor a failure is shown. */
function LazyChat(props: { chatId: string; people: readonly Player[] }): VNode | null {
  const script = useLoad(() => import('./chat-button.tsx'), []);
  return script.state === 'ready' ? <script.value.ChatButton {...props} /> : null;
}
