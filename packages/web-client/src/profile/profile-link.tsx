import { Link } from '@parlour/client-kit/link.tsx';
import type { Player } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useIsOutsider } from '../access/use-outsider.ts';
import { PlayerName } from '../accounts/player-name.tsx';
import './profile-link.css';

/** A name that leads to its profile. A bot and an erased player have none. */
export function ProfileLink({ player }: { player: Player }): VNode {
  const name = <PlayerName player={player} />;
  if (useIsOutsider() || player.kind === 'bot' || player.name === '') return name;
  return (
    <Link to={`players/${player.id}`} class="profile-link">
      {name}
    </Link>
  );
}
