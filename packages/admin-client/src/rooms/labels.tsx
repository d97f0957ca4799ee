import type { Player } from '@parlour/protocol';
import type { VNode } from 'preact';
import { Badge } from '../kit/notices.tsx';
import { usePrivilege } from '../kit/services.ts';
import { PlayerLink } from '../players/labels.tsx';

export function Status({ endedAt }: { endedAt: number | null }): VNode {
  return endedAt === null ? <Badge tone="good">Open</Badge> : <Badge tone="plain">Closed</Badge>;
}

/** A link, for an administrator who may follow it. */
export function Person({ player }: { player: Player }): VNode {
  const moderates = usePrivilege('players');
  if (player.name === '') return <span class="muted">an erased player</span>;
  return moderates && player.kind !== 'bot' ? <PlayerLink player={player} /> : <bdi>{player.name}</bdi>;
}
