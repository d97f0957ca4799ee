import type { Player, Room } from '@parlour/protocol';
import type { SessionClient } from '@parlour/protocol/client';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Speakers } from './speakers.ts';

/** What every part of the screen works from. */
export interface Show {
  readonly room: Room;
  /** A visitor's socket, whoever's browser this is. The server sends it only what a spectator may see. */
  readonly client: SessionClient<'external'>;
  readonly speakers: Speakers;
  /** What stands in the way of the evening, in place of what to do now. */
  readonly trouble: string | null;
  /** The site's public address. Null until it is known. */
  readonly publicUrl: string | null;
  personOf(playerId: string): Player;
  /** The server's time. */
  now(): number;
}

export const ShowContext = createContext<Show | null>(null);

export function useShow(): Show {
  const show = useContext(ShowContext);
  if (!show) throw new Error('This component must be inside <Screen>');
  return show;
}
