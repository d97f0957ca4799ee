import { useStore } from '@parlour/client-kit/store.ts';
import type { SiteStatus } from '@parlour/protocol';
import { request } from '@parlour/protocol/client';
import { useEffect, useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import type { PlayerClient } from '../session/session.ts';

const pollMs = 30_000;

/** A player hears of changes on their socket. A newcomer has none, and so asks now and then. */
export function useSiteStatus(client: PlayerClient | null): SiteStatus {
  const { external, site } = useServices().session;
  const loaded = useStore(site.loaded);
  const [status, setStatus] = useState<SiteStatus>(loaded?.site ?? { maintenance: null, notice: null });
  useEffect(() => void (loaded && !client && setStatus(loaded.site)), [loaded]);

  useEffect(() => {
    let latest = 0;

    function read(): void {
      const mine = ++latest;
      // A failure leaves the banners as they are: the page itself says that the server is out of reach.
      request(external, 'site.get', {}).then(
        (answer) => mine === latest && setStatus(answer),
        () => undefined,
      );
    }

    function hear(pushed: SiteStatus): void {
      latest++;
      setStatus(pushed);
    }

    if (client?.status === 'open') read();
    const timer = client ? undefined : setInterval(() => document.hidden || read(), pollMs);
    const stops = [client?.on('site', hear), client?.on('status', (line) => line === 'open' && read())];
    return () => {
      latest++;
      clearInterval(timer);
      for (const stop of stops) stop?.();
    };
  }, [client, external]);

  return status;
}
