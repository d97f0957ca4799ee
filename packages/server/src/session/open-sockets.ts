import { type Push, Refusal, type SessionKind } from '@parlour/protocol';
import type { Peer } from './definer.ts';
import type { SessionDependencies } from './dependencies.ts';
import type { Session } from './session.ts';

const none: ReadonlySet<never> = new Set();

/** The sockets that are open on this node, by address and by whose they are. */
export class OpenSockets {
  readonly #traffic: SessionDependencies['traffic'];
  readonly #peers = new Map<Session, Peer>();
  readonly #byAddress = new Groups();
  readonly #byIdentity = new Groups();

  constructor(traffic: SessionDependencies['traffic']) {
    this.#traffic = traffic;
  }

  get size(): number {
    return this.#peers.size;
  }

  /** Keeps the socket until it closes, or refuses it as one too many. */
  add(session: Session, peer: Peer): Refusal | null {
    const identity = session.identityId === null ? null : identityKey(session.kind, session.identityId);
    const refusal = this.#traffic.enabled ? this.#refuseExcess(session.address, identity) : null;
    if (refusal) return refusal;
    this.#peers.set(session, peer);
    this.#byAddress.add(session.address, session);
    if (identity !== null) this.#byIdentity.add(identity, session);
    peer.onClose(() => {
      this.#peers.delete(session);
      this.#byAddress.delete(session.address, session);
      if (identity !== null) this.#byIdentity.delete(identity, session);
    });
    return null;
  }

  async refreshThoseOf(kind: SessionKind, identityId: string): Promise<void> {
    const refreshing = [...this.#byIdentity.get(identityKey(kind, identityId))].map(async (session) => {
      try {
        const wasBanned = session.state === 'banned';
        const changed = await session.refresh();
        if (session.lapsed) this.#close(session, new Refusal('unauthenticated'));
        else if (session.state === 'banned' && !wasBanned)
          this.#close(session, new Refusal('banned', session.stateDetails));
        else if (changed && kind === 'player') this.#peers.get(session)?.push({ event: 'account', data: {} });
      } catch {
        // It must not go on as it was. Reconnecting authenticates it afresh.
        this.#close(session, new Refusal('unavailable'));
      }
    });
    await Promise.all(refreshing);
  }

  broadcast(push: Push): void {
    for (const [session, peer] of this.#peers) if (session.kind !== 'admin') peer.push(push);
  }

  census(): { sockets: number; playerIds: string[] } {
    const players = [...this.#peers.keys()].filter(({ kind }) => kind === 'player');
    return {
      sockets: this.#peers.size,
      playerIds: [...new Set(players.flatMap(({ identityId }) => identityId ?? []))],
    };
  }

  closeAll(refusal: Refusal): void {
    for (const session of this.#peers.keys()) this.#close(session, refusal);
  }

  #close(session: Session, refusal: Refusal): void {
    this.#peers.get(session)?.close(session.word(refusal));
  }

  #refuseExcess(address: string, identity: string | null): Refusal | null {
    const perIdentity = this.#traffic.socketsPerIdentity();
    if (identity !== null && this.#byIdentity.get(identity).size >= perIdentity) {
      return new Refusal('rate_limited', { reason: 'sockets_per_player', limit: perIdentity });
    }
    const perAddress = this.#traffic.socketsPerAddress();
    if (this.#byAddress.get(address).size >= perAddress) {
      return new Refusal('rate_limited', { reason: 'sockets_per_address', limit: perAddress });
    }
    return null;
  }
}

function identityKey(kind: SessionKind, identityId: string): string {
  return `${kind} ${identityId}`;
}

class Groups {
  readonly #members = new Map<string, Set<Session>>();

  get(key: string): ReadonlySet<Session> {
    return this.#members.get(key) ?? none;
  }

  add(key: string, session: Session): void {
    this.#members.set(key, (this.#members.get(key) ?? new Set<Session>()).add(session));
  }

  delete(key: string, session: Session): void {
    const members = this.#members.get(key);
    if (members?.delete(session) && members.size === 0) this.#members.delete(key);
  }
}
