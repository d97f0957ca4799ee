import { isIPv6 } from 'node:net';
import { cookieNameOf, type SessionKind } from '@parlour/protocol';
import type { FastifyRequest } from 'fastify';
import type { Caller } from '../session/manager.ts';

export function callerOf(request: FastifyRequest, kind: SessionKind): Caller {
  return {
    token: tokenOf(request, kind),
    // Node forgets the address of a connection that has closed.
    address: networkOf(request.ip ?? ''),
    acceptLanguage: request.headers['accept-language'],
    userAgent: request.headers['user-agent'],
    playerToken: kind === 'external' ? tokenOf(request, 'player') : undefined,
  };
}

function tokenOf({ headers, server }: FastifyRequest, kind: SessionKind): string | undefined {
  // Any other scheme belongs to a proxy in front, so the cookie is used instead.
  const bearer = headers.authorization && /^bearer +(\S+)$/i.exec(headers.authorization);
  if (bearer) return bearer[1];
  return headers.cookie ? server.parseCookie(headers.cookie)[cookieNameOf(kind)] : undefined;
}

/** One IPv6 subscriber has a whole /64 to send from, so that is what counts as an address. */
export function networkOf(ip: string): string {
  if (!ip.includes(':') || !isIPv6(ip)) return ip;
  if (/^::ffff:\d+\./i.test(ip)) return ip.slice('::ffff:'.length);
  // URL writes it in the one canonical way: lower case, all in hexadecimal, no leading zeros.
  const canonical = new URL(`http://[${ip.replace(/%.*/, '')}]`).hostname.slice(1, -1);
  const [head = [], tail = []] = canonical.split('::').map((half) => (half ? half.split(':') : []));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return `${groups.slice(0, 4).join(':')}::/64`;
}

/** True for a browser that is showing another site's page. Programs send no Origin. */
export function isForeign({ headers, host }: FastifyRequest, ownOrigins: readonly (string | undefined)[]): boolean {
  const { origin } = headers;
  if (origin === undefined || ownOrigins.includes(origin)) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host.toLowerCase();
}
