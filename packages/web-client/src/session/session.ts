import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Retries } from '@parlour/client-kit/retries.ts';
import { Store } from '@parlour/client-kit/store.ts';
import type { Commands, Output } from '@parlour/protocol';
import { request, SessionClient } from '@parlour/protocol/client';
import { PageError } from '../i18n/describe-error.ts';
import { Site } from './site.ts';
import { createTables, type Tables } from './tables.ts';

export type PlayerClient = SessionClient<'player'>;
export type Account = Output<Commands['player']['account.get']>;

/** A visitor whom the server knows. Their token stays in an HttpOnly cookie, out of every script's reach. */
export interface KnownVisitor {
  readonly state: 'known';
  /** This page has just made them a guest. */
  readonly isNew: boolean;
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
  readonly site: Site;
  /** Changes only when the socket is replaced. */
  readonly visitor: Store<Visitor>;
  /** A known visitor's name, state and preferences, kept fresh. */
  readonly account: Store<Account | null>;
  readonly line: Store<Line>;
  /** Drops the socket, and asks the server whose cookie this browser holds. After a failure it goes on trying. */
  identify(): Promise<void>;
  /** Reads the account again now. If that fails, the one in hand stays. */
  refreshAccount(): Promise<void>;
  /** Gives that name to a newcomer, or to a guest who has none. Anyone else stays who they are. */
  enter(name: string, code?: string): Promise<KnownVisitor>;
  /** Lets a newcomer in under a stand-in name, to play alone. */
  enterUnnamed(standIn: string): Promise<KnownVisitor>;
  /** Checks the socket now, as when a phone wakes. */
  wake(): void;
}

export function createSession(url: string): Session {
  const external = { url, session: 'external' } as const;
  const asPlayer = { url, session: 'player' } as const;
  const site = new Site(external);
  const retries = new Retries();
  const visitor = new Store<Visitor>({ state: 'checking' });
  const account = new Store<Account | null>(null);
  const line = new Store<Line>({ status: 'connecting' });
  const known = (): KnownVisitor | null => (visitor.value.state === 'known' ? visitor.value : null);
  let stopListening: (() => void)[] = [];
  let latestReading: Promise<unknown> | null = null;

  function connect(found: Account, isNew = false): KnownVisitor {
    retries.cancel();
    const client = new SessionClient(asPlayer);
    let farewell: string | undefined;
    let isFresh = isNew;
    stopListening = [
      client.on('status', (status) => {
        if (status === 'open') farewell = undefined;
        line.set({ status, farewell });
        // The account may have changed while there was no socket to say so.
        if (status === 'open' && !isFresh) void refreshAccount();
        isFresh = false;
      }),
      client.on('account', () => void refreshAccount()),
      client.on('closing', ({ code, message, details }) => {
        farewell = message;
        if (code === 'unauthenticated') disconnect('newcomer');
        // The page leaves that player's language, or learns that the server has been made private.
        if (code === 'unauthenticated' || details?.reason === 'private') site.load().catch(() => undefined);
        // A banned player may open a new socket, on which they will hear when the ban ends.
        if (code === 'banned') void identify();
      }),
    ];
    const connected = { state: 'known', isNew, client, tables: createTables(client) } as const;
    account.set(found);
    visitor.set(connected);
    return connected;
  }

  function disconnect(state: 'checking' | 'newcomer'): void {
    retries.cancel();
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

  /** Another tab may have entered since this one loaded, and a second guest would take its cookie, and so its seat. */
  async function recognise(isNew = false): Promise<KnownVisitor | null> {
    const found = known() ? null : await readAccount();
    return known() ?? (found && connect(found, isNew));
  }

  async function arrive(): Promise<void> {
    try {
      const { account: found } = await site.load();
      if (known()) return;
      if (found) connect(found);
      else visitor.set({ state: 'newcomer' });
    } catch (error) {
      if (known()) return;
      visitor.set({ state: 'failed', error });
      retries.schedule(error, arrive);
    }
  }

  function identify(): Promise<void> {
    disconnect('checking');
    return arrive();
  }

  async function startGuest(asked: { name: string; unnamed?: boolean; code?: string }): Promise<KnownVisitor> {
    await sendName(asked.name, () => request(external, 'guest.start', asked));
    const guest = await recognise(true);
    if (!guest) throw new PageError('name.noCookies');
    return guest;
  }

  async function enter(name: string, code?: string): Promise<KnownVisitor> {
    const entered = await recognise();
    if (!entered) return startGuest({ name, code });
    if (account.value?.unnamed) {
      await sendName(name, () => request(asPlayer, 'account.rename', { name }));
      await refreshAccount();
    }
    return entered;
  }

  return {
    external,
    player: asPlayer,
    site,
    visitor,
    account,
    line,
    identify,
    refreshAccount,
    enter,
    enterUnnamed: async (name) => (await recognise()) ?? startGuest({ name, unnamed: true }),
    wake(): void {
      known()?.client.wake();
      if (known() && !document.hidden) void refreshAccount();
    },
  };
}

async function sendName(name: string, send: () => Promise<unknown>): Promise<void> {
  if (name.trim() === '') throw new PageError('name.missing');
  await send().catch((error: unknown) => {
    throw hasCode(error, 'invalid_input', 'too_large') ? new PageError('name.invalid') : error;
  });
}
