import type { SessionKind } from '../command.ts';

export interface Endpoint<Kind extends SessionKind = SessionKind> {
  /** The site's address, which may have a path. */
  readonly url: string | URL;
  readonly session: Kind;
  /** For programs. A browser has its cookie. */
  readonly token?: string;
}

export function apiUrl({ url, session }: Endpoint, name: string): string {
  const { origin, pathname } = new URL(url);
  return `${origin}${pathname.replace(/\/$/, '')}/api/v1/${session}/${name}`;
}

export function authorization({ token }: Endpoint): Record<string, string> {
  return token === undefined ? {} : { authorization: `Bearer ${token}` };
}
