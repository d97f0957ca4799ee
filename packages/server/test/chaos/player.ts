import { randomUUID } from 'node:crypto';
import type { Match } from '@parlour/protocol';
import { request, SessionClient } from '@parlour/protocol/client';
import type { OpenSocket } from '../../../protocol/src/client/socket.ts';

/** Longer than any fault, so that the client never gives a call up. */
const callTimeoutMs = 300_000;

export interface Credentials {
  readonly id: string;
  readonly token: string;
}

export async function enrol(url: string, kind: 'guest' | 'account' = 'guest'): Promise<Credentials> {
  const name = `p${randomUUID().slice(0, 8)}`;
  const { token, player } = await request({ url, session: 'external' }, 'guest.start', { name });
  if (kind === 'account') {
    const account = { email: `${name}@example.com`, password: randomUUID() };
    await request({ url, session: 'player', token }, 'account.register', account);
  }
  return { id: player.id, token };
}

/** A SessionClient, and the latest that it has announced of each match. It never polls. */
export class Player {
  readonly id: string;
  readonly client: SessionClient;
  readonly #matches = new Map<string, Match>();
  #changed = (): void => {};

  constructor({ id, token }: Credentials, openSocket: OpenSocket) {
    this.id = id;
    // `openSocket` chooses the node.
    this.client = new SessionClient({ url: 'http://127.0.0.1', session: 'player', token, openSocket, callTimeoutMs });
    this.client.on('match', (match) => {
      this.#matches.set(match.id, match);
      this.#changed();
    });
  }

  /** For one caller at a time. */
  sees(matchId: string, wanted: (match: Match) => boolean = () => true): Promise<Match> {
    return this.seesAny((match) => match.id === matchId && wanted(match));
  }

  async seesAny(wanted: (match: Match) => boolean): Promise<Match> {
    for (;;) {
      const match = [...this.#matches.values()].find(wanted);
      if (match) return match;
      await new Promise<void>((resolve) => {
        this.#changed = resolve;
      });
    }
  }

  async forget(matchId: string): Promise<void> {
    await this.client.call('match.unwatch', { matchId });
    this.#matches.delete(matchId);
  }
}
