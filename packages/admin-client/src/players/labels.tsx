import { Link } from '@parlour/client-kit/link.tsx';
import type { Player } from '@parlour/protocol';
import type { VNode } from 'preact';
import { Badge, type Tone } from '../kit/notices.tsx';
import type { OutputOf } from '../session/session.ts';

export type Profile = OutputOf<'player.get'>;
type Condition = Profile['state'] | Profile['standing'];

export const conditions: Readonly<Record<Condition, { readonly text: string; readonly tone: Tone }>> = {
  active: { text: 'Active', tone: 'good' },
  vacation: { text: 'On vacation', tone: 'plain' },
  disabled: { text: 'Disabled', tone: 'warn' },
  closed: { text: 'Closed', tone: 'warn' },
  locked: { text: 'Disabled by an administrator', tone: 'warn' },
  banned: { text: 'Banned', tone: 'bad' },
};

export function ConditionBadge({ of }: { of: Condition }): VNode {
  return <Badge tone={conditions[of].tone}>{conditions[of].text}</Badge>;
}

export function PlayerLink({ player }: { player: Player }): VNode {
  return (
    <>
      <Link to={`players/${player.id}`}>
        <bdi>{player.name}</bdi>
      </Link>
      {player.kind === 'guest' && <span class="muted"> (guest)</span>}
    </>
  );
}
