import type { Router } from '@parlour/client-kit/router.ts';
import type { Store } from '@parlour/client-kit/store.ts';
import type { Look } from '@parlour/protocol';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { MyMatchList } from '../alerts/my-matches.ts';
import type { Languages } from '../i18n/languages.ts';
import type { Rooms } from '../room/rooms.ts';
import type { Session } from '../session/session.ts';

/** What lives as long as the page does. It is made once, in main.tsx. */
export interface Services {
  readonly router: Router;
  readonly session: Session;
  readonly look: Store<Look>;
  readonly languages: Languages;
  readonly myMatches: MyMatchList;
  readonly rooms: Rooms;
  /** Null while the player has sound off, or the browser does not allow it yet. */
  audio(): AudioContext | null;
}

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('This component must be inside <App>');
  return services;
}
