import { useStore } from '@parlour/client-kit/store.ts';
import { useServices } from '../app/services.ts';

const detours = /^(login|oidc|register|forgot|reset|confirm|unsubscribe)\b/;
const ownPath = /^\w[\w/-]*$/;

interface WayBack {
  /** The page that the visitor left in order to log in or register. */
  readonly path: string;
  /** The address of such a detour, with the way back in it. */
  via(detour: string): string;
}

export function useWayBack(): WayBack {
  const here = useStore(useServices().router.path);
  const wanted = detours.test(here) ? (new URLSearchParams(location.search).get('next') ?? '') : here;
  const path = ownPath.test(wanted) && !detours.test(wanted) ? wanted : '';
  return { path, via: (detour) => (path ? `${detour}?next=${path}` : detour) };
}
