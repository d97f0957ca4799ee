import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Store } from '@parlour/client-kit/store.ts';
import type { Commands, Output } from '@parlour/protocol';
import { request, SessionClient } from '@parlour/protocol/client';
import { PageError } from '../i18n/describe-error.ts';
import { createTables, type Tables } from './tables.ts';

export type PlayerClient = SessionClient<'player'>;
export type Account = Output<Commands['player']['account.get']>;

/** A visitor whom the server knows. Their token stays in an HttpOnly cookie, out of every script's reach. */
export interface KnownVisitor {
  readonly state: 'known';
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
  /** Where to send a player's commands that change the cookie, must not be resent, or are too large for the socket. */
  readonly player: { readonly url: string; readonly session: 'player' };
  /** Changes only when the socket is replaced. */
  readonly visitor: Store<Visitor>;
  /** A known visitor's name, state and preferences, kept fresh. */
  readonly account: Store<Account | null>;
  readonly line: Store<Line>;
  /** Drops the socket, and asks the server whose cookie this browser holds. */
  identify(): Promise<void>;
  /** Reads the account again now. If that fails, the one in hand stays. */
  refreshAccount(): Promise<void>;
  /** Makes a newcomer a guest of that name. Someone who is known already stays who they are. */
  enter(name: string): Promise<KnownVisitor>;
  /** Checks the socket now, as when a phone wakes. */
  wake(): void;
}

export function createSession(url: string): Session {
  const external = { url, session: 'external' } as const;
  const asPlayer = { url, session: 'player' } as const;
  const visitor = new Store<Visitor>({ state: 'checking' });
  const account = new Store<Account | null>(null);
  const line = new Store<Line>({ status: 'connecting' });
  const known = (): KnownVisitor | null => (visitor.value.state === 'known' ? visitor.value : null);
  let stopListening: (() => void)[] = [];
  let latestReading: Promise<unknown> | null = null;

  function connect(found: Account): KnownVisitor {
    const client = new SessionClient(asPlayer);
    let farewell: string | undefined;
    stopListening = [
      client.on('status', (status) => {
        if (status === 'open') farewell = undefined;
        line.set({ status, farewell });
        // The account may have changed while there was no socket to say so.
        if (status === 'open') void refreshAccount();
      }),
      client.on('account', () => void refreshAccount()),
      client.on('closing', ({ code, message }) => {
        farewell = message;
        if (code === 'unauthenticated') disconnect('newcomer');
        // A banned player may open a new socket, on which they will hear when the ban ends.
        if (code === 'banned') void identify();
      }),
    ];
    const connected = { state: 'known', language: found.language, client, tables: createTables(client) } as const;
    account.set(found);
    visitor.set(connected);
    return connected;
  }

  function disconnect(state: 'checking' | 'newcomer'): void {
    for (const stop of stopListening.splice(0)) stop();
    known()?.client.close();
    latestReading = null;
    line.set({ status: 'connecting' });
    account.set(null);
    visitor.set({ state });
  }

  function readAccount(): Promise<Account | null> {
    return request(asPlayer, 'account.get', {}).catch((error: unknown) => {
      if (hasCode(error, 'unauthenticated')) return null;
      throw error;
    });
  }

  async function refreshAccount(): Promise<void> {
    const reading = readAccount().catch(() => undefined);
    latestReading = reading;
    const found = await reading;
    if (found === undefined || latestReading !== reading) return;
    if (found?.id === account.value?.id) account.set(found);
    // Another tab has logged in or out.
    else await identify();
  }

  async function recognise(): Promise<KnownVisitor | null> {
    const found = await readAccount();
    return known() ?? (found && connect(found));
  }

  async function identify(): Promise<void> {
    disconnect('checking');
    try {
      if (!(await recognise())) visitor.set({ state: 'newcomer' });
    } catch (error) {
      if (!known()) visitor.set({ state: 'failed', error });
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
    account,
    line,
    identify,
    refreshAccount,
    // Another tab may have entered since this one loaded, and a second guest would take its cookie, and so its seat.
    enter: async (name) => known() ?? (await recognise()) ?? startGuest(name),
    wake(): void {
      known()?.client.wake();
      if (known() && !document.hidden) void refreshAccount();
    },
  };
}
