import { useStore } from '@parlour/client-kit/store.ts';
import { useServices } from '../app/services.ts';

/** Whether this is a visitor or a guest on a private server, who gets no further than their codes lead. */
export function useIsOutsider(): boolean {
  const { site, visitor, account } = useServices().session;
  const isPrivate = useStore(site.loaded)?.site.access.guests === false;
  const isNewcomer = useStore(visitor).state === 'newcomer';
  const isGuest = useStore(account)?.kind === 'guest';
  return isPrivate && (isNewcomer || isGuest);
}
