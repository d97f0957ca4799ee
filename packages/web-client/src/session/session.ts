import type { Player } from '@parlour/protocol';
import { request, SessionClient } from '@parlour/protocol/client';
import { hasCode, PageError } from '../i18n/describe-error.ts';
import { Store } from '../ui/store.ts';
import { createTables, type Tables } from './tables.ts';

export type PlayerClient = SessionClient<'player'>;

/** A visitor whom the server knows. Their token stays in an HttpOnly cookie, out of every script's reach. */
export interface KnownVisitor {
  readonly state: 'known';
  readonly player: Player;
  /** The language that they had chosen when this page met them. */
  readonly language: string | null;
  readonly client: PlayerClient;
  readonly tables: Tables;
}

type Visitor =
  KnownVisitor | { readonly state: 'checking' | 'newcomer' } | { readonly state: 'failed'; readonly error: unknown };

interface Line {
  readonly status: PlayerClient['status'];
  /** The reason that the server gave for closing the socket. */
  readonly farewell?: string;
}

export interface Session {
  /** Where to send the commands that need no player, with `request`. */
  readonly external: { readonly url: string; readonly session: 'external' };
  /** Where to send a player's commands whose answers are too large for the socket. */
  readonly player: { readonly url: string; readonly session: 'player' };
  readonly visitor: Store<Visitor>;
  readonly line: Store<Line>;
  /** Asks the server whose cookie this browser holds. */
  identify(): Promise<void>;
  /** Makes a newcomer a guest of that name. Someone who is known already stays who they are. */
  enter(name: string): Promise<KnownVisitor>;
  /** Checks the socket now, as when a phone wakes. */
  wake(): void;
}

export function createSession(url: string): Session {
  const external = { url, session: 'external' } as const;
  const asPlayer = { url, session: 'player' } as const;
  const visitor = new Store<Visitor>({ state: 'checking' });
  const line = new Store<Line>({ status: 'connecting' });
  const known = (): KnownVisitor | null => (visitor.value.state === 'known' ? visitor.value : null);

  function connect({ language, ...player }: Player & Pick<KnownVisitor, 'language'>): KnownVisitor {
    const client = new SessionClient(asPlayer);
    let farewell: string | undefined;
    const stopReporting = client.on('status', (status) => {
      if (status === 'open') farewell = undefined;
      line.set({ status, farewell });
    });
    client.on('closing', (reason) => {
      farewell = reason.message;
      if (reason.code !== 'unauthenticated') return;
      stopReporting();
      client.close();
      line.set({ status: 'connecting' });
      visitor.set({ state: 'newcomer' });
    });
    const connected = { state: 'known', player, language, client, tables: createTables(client) } as const;
    visitor.set(connected);
    return connected;
  }

  async function recognise(): Promise<KnownVisitor | null> {
    try {
      const player = await request(asPlayer, 'account.get', {});
      return known() ?? connect(player);
    } catch (error) {
      if (hasCode(error, 'unauthenticated')) return known();
      throw error;
    }
  }

  async function identify(): Promise<void> {
    visitor.set({ state: 'checking' });
    try {
      if (!(await recognise())) visitor.set({ state: 'newcomer' });
    } catch (error) {
      visitor.set(known() ?? { state: 'failed', error });
    }
  }

  async function startGuest(name: string): Promise<KnownVisitor> {
    if (name.trim() === '') throw new PageError('name.missing');
    await request(external, 'guest.start', { name }).catch((error: unknown) => {
      throw hasCode(error, 'invalid_input', 'too_large') ? new PageError('name.invalid') : error;
    });
    const guest = await recognise();
    if (!guest) throw new PageError('name.noCookies');
    return guest;
  }

  return {
    external,
    player: asPlayer,
    visitor,
    line,
    identify,
    // Another tab may have entered since this one loaded, and a second guest would take its cookie, and so its seat.
    enter: async (name) => known() ?? (await recognise()) ?? startGuest(name),
    wake: () => known()?.client.wake(),
  };
}
