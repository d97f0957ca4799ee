import { type ErrorBody, type Push, Refusal, type SessionKind } from '@parlour/protocol';
import type { Call, Peer } from '../call.ts';
import type { Authority } from './definer.ts';
import { type FailureLog, Refusals, type Translator } from './refusals.ts';
import { type AnyDefiner, Router } from './router.ts';
import { type CommandMetrics, InFlight, Session, type Traffic } from './session.ts';

const closeTimeoutMs = 10_000;
const tokenCacheMs = 1000;
const goingAway = new Refusal('unavailable', { reason: 'closing' });
const none: ReadonlySet<never> = new Set();

/** What a transport knows of a request before it is authenticated. */
export interface Caller {
  readonly token: string | undefined;
  readonly address: string;
  readonly acceptLanguage: string | undefined;
  readonly userAgent?: string | undefined;
  readonly playerToken?: string | undefined;
}

/** Opens sessions, and keeps those that have a socket on this node. */
export class SessionManager {
  readonly refusals: Refusals;
  openedCount = 0;
  private readonly kinds: Readonly<Record<SessionKind, { router: Router; tokens: TokenCache }>>;
  private readonly inFlight = new InFlight();
  private readonly connected = new Set<Session>();
  private readonly byAddress = new Groups();
  private readonly byIdentity = new Groups();

  /** `isOutage` tells an error that answers `unavailable` from a bug, which answers `internal`. */
  constructor(
    definers: Readonly<Record<SessionKind, AnyDefiner>>,
    private readonly traffic: Traffic,
    private readonly i18n: Translator,
    logger: FailureLog,
    private readonly metrics: CommandMetrics,
    isOutage: (error: unknown) => boolean,
    checkAnswers: boolean,
  ) {
    const of = (kind: SessionKind): { router: Router; tokens: TokenCache } => ({
      router: new Router(kind, definers[kind], checkAnswers),
      tokens: new TokenCache(definers[kind].authority),
    });
    this.kinds = { external: of('external'), player: of('player'), admin: of('admin') };
    this.refusals = new Refusals(i18n, logger, isOutage);
  }

  get closing(): boolean {
    return this.inFlight.draining;
  }

  get socketCount(): number {
    return this.connected.size;
  }

  /** A missing or invalid token opens an anonymous session. Refuses only when the token cannot be checked. */
  async open(kind: SessionKind, { token, acceptLanguage, ...caller }: Caller): Promise<Session | Refusal> {
    if (this.closing) return goingAway;
    this.openedCount++;
    const { router, tokens } = this.kinds[kind];
    try {
      const identity = token ? await tokens.authenticate(token) : null;
      const call = { ...caller, identity, language: this.i18n.negotiate(acceptLanguage), peer: null };
      return new Session(router, this.traffic, this.metrics, this.refusals, this.inFlight, token, call);
    } catch (error) {
      return this.refusals.report(error, { session: kind });
    }
  }

  /** Gives the session its socket, or closes the socket with the reason why not. */
  connect(session: Session, peer: Peer): void {
    const identity = session.identityId === null ? null : identityKey(session.kind, session.identityId);
    const refusal = this.refuseSocket(session, identity);
    session.attach(peer);
    if (refusal) {
      session.close(refusal);
      return;
    }
    this.connected.add(session);
    this.byAddress.add(session.address, session);
    if (identity !== null) this.byIdentity.add(identity, session);
    peer.onClose(() => {
      this.connected.delete(session);
      this.byAddress.delete(session.address, session);
      if (identity !== null) this.byIdentity.delete(identity, session);
    });
  }

  /** Call when a person's state or tokens have changed: their open sockets take the new state, or close. */
  async refresh(kind: SessionKind, identityId: string): Promise<void> {
    const { tokens } = this.kinds[kind];
    tokens.clear();
    const refreshing = [...this.byIdentity.get(identityKey(kind, identityId))].map(async (session) => {
      try {
        const wasBanned = session.state === 'banned';
        if (session.token) session.update(await tokens.authenticate(session.token), wasBanned);
      } catch {
        // Its identity may be out of date. The client reconnects, and is authenticated again.
        session.close(new Refusal('unavailable'));
      }
    });
    await Promise.all(refreshing);
  }

  /** Pushes to every socket on this node but the administrators'. */
  broadcast(push: Push): void {
    for (const session of this.connected) if (session.kind !== 'admin') session.push(push);
  }

  /** Puts `Session.resetIf` to every socket on this node but the administrators', one at a time. */
  async resetIf(test: (call: Call<never>) => Promise<boolean>, reason: string): Promise<void> {
    for (const session of [...this.connected]) if (session.kind !== 'admin') await session.resetIf(test, reason);
  }

  /** Who is connected to this node. */
  census(): { sockets: number; playerIds: string[] } {
    const playerIds = [...this.connected].flatMap(({ kind, identityId }) =>
      kind === 'player' ? (identityId ?? []) : [],
    );
    return { sockets: this.connected.size, playerIds: [...new Set(playerIds)] };
  }

  /** For a refusal outside any session. */
  errorBody(refusal: Refusal, acceptLanguage: string | undefined): ErrorBody {
    return this.refusals.errorBody(refusal, this.i18n.negotiate(acceptLanguage));
  }

  /** Refuses new commands, lets those in flight finish, then tells every socket to reconnect. */
  async close(): Promise<void> {
    await this.inFlight.drain(closeTimeoutMs);
    for (const session of this.connected) session.close(goingAway);
  }

  private refuseSocket({ address, unauthenticated }: Session, identity: string | null): Refusal | null {
    if (this.closing) return goingAway;
    if (unauthenticated) return new Refusal('unauthenticated');
    if (!this.traffic.enabled) return null;
    const perIdentity = this.traffic.socketsPerIdentity();
    if (identity !== null && this.byIdentity.get(identity).size >= perIdentity) {
      return new Refusal('rate_limited', { reason: 'sockets_per_player', limit: perIdentity });
    }
    const perAddress = this.traffic.socketsPerAddress();
    if (this.byAddress.get(address).size >= perAddress) {
      return new Refusal('rate_limited', { reason: 'sockets_per_address', limit: perAddress });
    }
    return null;
  }
}

function identityKey(kind: SessionKind, identityId: string): string {
  return `${kind} ${identityId}`;
}

class Groups {
  private readonly members = new Map<string, Set<Session>>();

  get(key: string): ReadonlySet<Session> {
    return this.members.get(key) ?? none;
  }

  add(key: string, session: Session): void {
    this.members.set(key, (this.members.get(key) ?? new Set<Session>()).add(session));
  }

  delete(key: string, session: Session): void {
    const members = this.members.get(key);
    if (members?.delete(session) && members.size === 0) this.members.delete(key);
  }
}

/** Saves a database read on each of a run of HTTP commands. No entry is more than a second old. */
class TokenCache {
  private readonly identities = new Map<string, Promise<unknown>>();
  private clearAt = 0;

  constructor(private readonly authority: Authority<unknown> | null) {}

  authenticate(token: string): Promise<unknown> {
    if (performance.now() >= this.clearAt) this.clear();
    let identity = this.identities.get(token);
    if (!identity) {
      identity = this.authority?.authenticate(token) ?? Promise.resolve(null);
      this.identities.set(token, identity);
      identity.catch(() => this.identities.delete(token));
    }
    return identity;
  }

  clear(): void {
    this.identities.clear();
    this.clearAt = performance.now() + tokenCacheMs;
  }
}
