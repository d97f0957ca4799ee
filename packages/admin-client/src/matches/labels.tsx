import { Link } from '@parlour/client-kit/link.tsx';
import type { Match, Player } from '@parlour/protocol';
import type { VNode } from 'preact';
import { Badge, type Tone } from '../kit/notices.tsx';

export const statuses: Readonly<Record<Match['status'], { readonly text: string; readonly tone: Tone }>> = {
  waiting: { text: 'Waiting', tone: 'warn' },
  playing: { text: 'Playing', tone: 'good' },
  finished: { text: 'Finished', tone: 'plain' },
  abandoned: { text: 'Abandoned', tone: 'plain' },
};

export function Status({ status }: Pick<Match, 'status'>): VNode {
  return <Badge tone={statuses[status].tone}>{statuses[status].text}</Badge>;
}

/** A person's name leads to their matches. */
export function Occupant({ player }: { player: Player | null }): VNode {
  if (!player) return <span class="muted">open seat</span>;
  if (player.kind === 'bot') return <span>{player.level} bot</span>;
  return (
    <Link to={`matches?playerId=${encodeURIComponent(player.id)}`}>
      <bdi>{player.name}</bdi>
    </Link>
  );
}
