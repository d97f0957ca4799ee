import type { Commands, Match, Output } from '@parlour/protocol';
import type { PlayerClient } from '../session/session.ts';

export type Ticket = Output<Commands['player']['queue.join']>;

export interface QueuePlace {
  readonly ticket: Promise<Ticket>;
  /** False if a pairing came first. That one is still reported, since the opponent is waiting and the clock runs. */
  leave(): Promise<boolean>;
}

export function joinQueue(client: PlayerClient, game: string, onPaired: (match: Match) => void): QueuePlace {
  let paired = false;
  let leaving: Promise<boolean> | undefined;

  // Before joining, since the pairing may come ahead of the answer.
  const stopListening = client.on('match', (match) => {
    if (match.game !== game || match.status !== 'playing' || match.seat === null) return;
    paired = true;
    stopListening();
    onPaired(match);
  });

  async function leave(): Promise<boolean> {
    // A socket that cannot be told has closed, which gives up the place just as well.
    if (!paired) await client.call('queue.leave', { game }).catch(() => undefined);
    stopListening();
    return !paired;
  }

  return { ticket: client.call('queue.join', { game }), leave: () => (leaving ??= leave()) };
}
