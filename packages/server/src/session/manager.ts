import { type ErrorBody, type Push, Refusal, type SessionKind } from '@parlour/protocol';
import type { Authority, Gate, Peer } from './definer.ts';
import type { SessionDependencies } from './dependencies.ts';
import { reportFailure } from './failure.ts';
import { InFlight } from './in-flight.ts';
import { OpenSockets } from './open-sockets.ts';
import { RecentTokens } from './recent-tokens.ts';
import { routesOf } from './routes.ts';
import { Session, type SessionContext } from './session.ts';
import { wordRefusal } from './wording.ts';

const closingPatienceMs = 10_000;

/** What a transport knows of a request before it is authenticated. */
export interface Caller {
  readonly token: string | undefined;
  readonly address: string;
  readonly acceptLanguage: string | undefined;
  readonly userAgent?: string | undefined;
  readonly playerToken?: string | undefined;
}

export interface SessionManager {
  readonly closing: boolean;
  readonly socketCount: number;
  /** A missing or invalid token opens an anonymous session. Refuses only when it cannot find out. */
  open(kind: SessionKind, caller: Caller): Promise<Session | Refusal>;
  /** Gives the session its socket, or closes the socket with the reason why not. */
  connect(session: Session, peer: Peer): void;
  /** Call when a person's state or tokens have changed: their open sockets take the new state, or close if revoked or banned. */
  refresh(kind: SessionKind, identityId: string): Promise<void>;
  /** Pushes to every socket on this node but the administrators'. */
  broadcast(push: Push): void;
  /** Who is connected to this node. */
  census(): { sockets: number; playerIds: string[] };
  /** For refusals and failures outside any session. */
  word(refusal: Refusal, acceptLanguage: string | undefined): ErrorBody;
  report(error: unknown, context: object): Refusal;
  /** Refuses new commands, lets those in flight finish, then tells every socket to reconnect. */
  close(): Promise<void>;
}

type Definers = Readonly<Record<SessionKind, { authority: Authority<unknown> | null; gate?: Gate; handlers: object }>>;

export function createSessionManager(definers: Definers, dependencies: SessionDependencies): SessionManager {
  const { i18n, traffic, checkAnswers } = dependencies;
  const inFlight = new InFlight();
  const sockets = new OpenSockets(traffic);
  const goingAway = new Refusal('unavailable', { reason: 'closing' });
  const contexts = { external: contextOf('external'), player: contextOf('player'), admin: contextOf('admin') };

  function contextOf(kind: SessionKind): SessionContext {
    const { authority, gate, handlers } = definers[kind];
    const tokens = authority && new RecentTokens(authority);
    return { kind, authority, gate, tokens, routes: routesOf(kind, handlers, checkAnswers), inFlight, dependencies };
  }

  function admitSocket(session: Session, peer: Peer): Refusal | null {
    if (inFlight.draining) return goingAway;
    if (session.lapsed) return new Refusal('unauthenticated');
    return sockets.add(session, peer);
  }

  return {
    get closing(): boolean {
      return inFlight.draining;
    },

    get socketCount(): number {
      return sockets.size;
    },

    async open(kind: SessionKind, { token, acceptLanguage, ...caller }: Caller): Promise<Session | Refusal> {
      if (inFlight.draining) return goingAway;
      const context = contexts[kind];
      try {
        const identity = token && context.tokens ? await context.tokens.authenticate(token) : null;
        return new Session(context, token, {
          ...caller,
          identity,
          language: i18n.negotiate(acceptLanguage),
          peer: null,
        });
      } catch (error) {
        return reportFailure(dependencies, error, { session: kind });
      }
    },

    connect(session: Session, peer: Peer): void {
      const refusal = admitSocket(session, peer);
      if (refusal) peer.close(session.word(refusal));
      else session.attach(peer);
    },

    refresh(kind: SessionKind, identityId: string): Promise<void> {
      contexts[kind].tokens?.forget();
      return sockets.refreshThoseOf(kind, identityId);
    },

    broadcast: (push) => sockets.broadcast(push),
    census: () => sockets.census(),
    word: (refusal, acceptLanguage) => wordRefusal(i18n, i18n.negotiate(acceptLanguage), refusal),
    report: (error, context) => reportFailure(dependencies, error, context),

    async close(): Promise<void> {
      await inFlight.drain(closingPatienceMs);
      sockets.closeAll(goingAway);
    },
  };
}
