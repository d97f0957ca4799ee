import type { Commands, Dequeued, Input, Output } from '@parlour/protocol';
import type { PlayerClient } from '../session/session.ts';

export type Ticket = Output<Commands['player']['queue.join']>;

/** Why a wait ended without a match of its game. */
export type Dismissal = Dequeued & { readonly reason: Exclude<Dequeued['reason'], 'paired'> };

export interface QueuePlace {
  readonly ticket: Promise<Ticket>;
  /** False if a pairing came first. That one is still reported, since the opponent is waiting and the clock runs. */
  leave(): Promise<boolean>;
}

export function joinQueue(
  client: PlayerClient,
  wish: Input<Commands['player']['queue.join']>,
  onPaired: (matchId: string) => void,
  onDismissed: (dismissal: Dismissal) => void,
): QueuePlace {
  const { game } = wish;
  let paired = false;
  let leaving: Promise<boolean> | undefined;

  // Before joining, since the wait may end ahead of the answer.
  const listeners = [
    client.on('match', (match) => {
      if (match.game !== game || match.status !== 'playing' || match.seat === null) return;
      paired = true;
      stopListening();
      onPaired(match.id);
    }),
    client.on('dequeued', ({ reason, ...dequeued }) => {
      if (dequeued.game !== game || reason === 'paired') return;
      stopListening();
      onDismissed({ ...dequeued, reason });
    }),
  ];

  function stopListening(): void {
    for (const stop of listeners) stop();
  }

  async function leave(): Promise<boolean> {
    // A socket that cannot be told has closed, which gives up the place just as well.
    if (!paired) await client.call('queue.leave', { game }).catch(() => undefined);
    stopListening();
    return !paired;
  }

  return { ticket: client.call('queue.join', wish), leave: () => (leaving ??= leave()) };
}
