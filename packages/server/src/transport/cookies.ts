import { cookieNameOf, type SessionKind } from '@parlour/protocol';
import type { FastifyReply } from 'fastify';

const daySeconds = 24 * 60 * 60;
/** The longest that browsers keep a cookie. For a guest, it is their only key. */
const playerCookieSeconds = 400 * daySeconds;
/** Holds the day on which the player's cookie was last renewed. */
const renewedName = `${cookieNameOf('player')}_renewed`;

/** Gives browsers their tokens, where no script can read them. */
export class Cookies {
  constructor(
    private readonly publicUrl: () => URL,
    private readonly adminOrigin: string | undefined,
    private readonly now: () => number,
  ) {}

  grant(reply: FastifyReply, kind: SessionKind, token: string): void {
    this.set(reply, kind, cookieNameOf(kind), token, kind === 'player' ? playerCookieSeconds : undefined);
  }

  revoke(reply: FastifyReply, kind: SessionKind): void {
    this.set(reply, kind, cookieNameOf(kind), '', 0);
    if (kind === 'player') this.set(reply, kind, renewedName, '', 0);
  }

  /**
   * Extends a player's cookie that has just opened a session. Only once a day, since a reply that crossed with a
   * log-in would put the old token back.
   */
  renew(reply: FastifyReply, token: string | undefined): void {
    const held = reply.server.parseCookie(reply.request.headers.cookie ?? '');
    const today = String(Math.floor(this.now() / 1000 / daySeconds));
    if (token === undefined || held[cookieNameOf('player')] !== token || held[renewedName] === today) return;
    this.grant(reply, 'player', token);
    this.set(reply, 'player', renewedName, today, daySeconds);
  }

  private set(reply: FastifyReply, kind: SessionKind, name: string, value: string, maxAge: number | undefined): void {
    const { origin, pathname } = this.publicUrl();
    // The admin site may be on plain HTTP beside players on HTTPS, and browsers drop a Secure cookie there.
    const site = kind === 'admin' ? (reply.request.headers.origin ?? this.adminOrigin ?? origin) : origin;
    const cookie = reply.server.serializeCookie(name, value, {
      httpOnly: true,
      path: pathname,
      secure: site.startsWith('https:'),
      sameSite: kind === 'player' ? 'lax' : 'strict',
      ...(maxAge !== undefined && { maxAge }),
    });
    reply.header('set-cookie', cookie);
  }
}
