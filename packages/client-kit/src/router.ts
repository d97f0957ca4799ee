import { Store } from './store.ts';

/** Paths are relative to the site's root, which may itself be a path behind a proxy, and have no leading slash. */
export interface Router {
  readonly path: Store<string>;
  href(path: string): string;
  go(path: string): void;
  /** Like `go`, but the Back button skips the page that is being left. */
  replace(path: string): void;
}

export function createRouter(siteUrl: URL): Router {
  const read = (): string => location.pathname.slice(siteUrl.pathname.length).replace(/\/$/, '');
  const href = (to: string): string => siteUrl.pathname + to;
  const path = new Store(read());
  window.addEventListener('popstate', () => path.set(read()));

  function arrive(): void {
    path.set(read());
    window.scrollTo(0, 0);
  }

  return {
    path,
    href,
    go(to: string): void {
      if (href(to) !== location.pathname + location.search) history.pushState(null, '', href(to));
      arrive();
    },
    replace(to: string): void {
      history.replaceState(null, '', href(to));
      arrive();
    },
  };
}
