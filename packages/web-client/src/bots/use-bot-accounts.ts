import { useStore } from '@parlour/client-kit/store.ts';
import { useServices } from '../app/services.ts';

/** Whether this site lets accounts make bots. Where it does not, the pages say nothing of them. */
export function useBotAccounts(): boolean {
  return useStore(useServices().session.site.loaded)?.site.botAccounts === true;
}
