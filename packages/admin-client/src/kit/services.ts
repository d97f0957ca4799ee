import type { Router } from '@parlour/client-kit/router.ts';
import { type Store, useStore } from '@parlour/client-kit/store.ts';
import type { Look, Privilege } from '@parlour/protocol';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Administrator, Call, Session } from '../session/session.ts';
import type { Draft } from './draft-store.ts';

/** What lives as long as the page does. It is made once, in main.tsx. */
export interface Services {
  readonly router: Router;
  readonly session: Session;
  readonly call: Call;
  readonly look: Store<Look>;
  readonly drafts: Store<readonly Draft[]>;
  readonly toast: Store<string>;
  /** Says briefly that something has worked. */
  notify(text: string): void;
}

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('This component must be inside <App>');
  return services;
}

export function useAdministrator(): Administrator {
  const login = useStore(useServices().session.login);
  if (!('administrator' in login)) throw new Error('This component must be inside <Console>');
  return login.administrator;
}

export function usePrivilege(privilege: Privilege): boolean {
  return useAdministrator().privileges.includes(privilege);
}
