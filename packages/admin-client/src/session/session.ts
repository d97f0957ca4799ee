import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Store } from '@parlour/client-kit/store.ts';
import type { CommandName, Commands, Input, Output } from '@parlour/protocol';
import { request, SessionClient } from '@parlour/protocol/client';

export type AdminCommand = CommandName<'admin'>;
export type InputOf<Name extends AdminCommand> = Input<Commands['admin'][Name]>;
export type OutputOf<Name extends AdminCommand> = Output<Commands['admin'][Name]>;
/** Throws a `CommandError`. */
export type Call = <Name extends AdminCommand>(command: Name, input: InputOf<Name>) => Promise<OutputOf<Name>>;
export type Administrator = OutputOf<'admin.get'>;

/** An `expired` session keeps its administrator, so that the page and its drafts can wait behind the log-in. */
type LoginState =
  | { readonly state: 'unknown' | 'signed_out' }
  | { readonly state: 'unreachable'; readonly error: unknown }
  | { readonly state: 'signed_in' | 'expired'; readonly administrator: Administrator };

export interface Session {
  readonly login: Store<LoginState>;
  readonly connected: Store<boolean>;
  /** Rises when the connection or the session comes back: whatever is on show should be read again. */
  readonly recoveries: Store<number>;
  readonly call: Call;
  /** Asks who holds the cookie. Never rejects. */
  identify(): Promise<void>;
  logOut(): Promise<void>;
  wake(): void;
}

/** How often the page asks after its privileges. The server checks them on every command. */
const identifyEveryMs = 30_000;

/**
 * Commands go over HTTP, which takes large files and never resends a change.
 * The socket is there to tell at once when the connection or the session is gone.
 */
export function createSession(url: string): Session {
  const endpoint = { url, session: 'admin' } as const;
  const login = new Store<LoginState>({ state: 'unknown' });
  const connected = new Store(true);
  const recoveries = new Store(0);
  let socket: SessionClient<'admin'> | null = null;
  let lastAsked = 0;

  function openSocket(): SessionClient<'admin'> {
    const client = new SessionClient(endpoint);
    client.on('status', (status) => {
      if (client !== socket) return;
      const isBack = status === 'open' && !connected.value;
      connected.set(status !== 'reconnecting');
      if (isBack) recoveries.set(recoveries.value + 1);
      if (isBack || (status === 'closed' && login.value.state === 'signed_in')) void identify(isBack);
      if (status === 'closed') socket = null;
    });
    return client;
  }

  function leave(next: LoginState): void {
    const closing = socket;
    socket = null;
    closing?.close();
    lastAsked++;
    connected.set(true);
    login.set(next);
  }

  /** A socket that the server has just turned away is not replaced at once, lest the two go round in circles. */
  async function identify(mayConnect = true): Promise<void> {
    const asked = ++lastAsked;
    try {
      const administrator = await request(endpoint, 'admin.get', {});
      if (asked !== lastAsked) return;
      const isBack = login.value.state === 'expired';
      login.set({ state: 'signed_in', administrator });
      if (isBack) recoveries.set(recoveries.value + 1);
      if (mayConnect) socket ??= openSocket();
    } catch (error) {
      if (asked !== lastAsked) return;
      const last = login.value;
      if (hasCode(error, 'unauthenticated')) {
        leave('administrator' in last ? { ...last, state: 'expired' } : { state: 'signed_out' });
      } else if (last.state === 'unknown' || last.state === 'unreachable') {
        login.set({ state: 'unreachable', error });
      }
    }
  }

  const call: Call = (command, input) =>
    request(endpoint, command, input).catch((error: unknown) => {
      if (hasCode(error, 'unauthenticated', 'forbidden')) void identify();
      throw error;
    });

  function wake(): void {
    if (document.hidden || login.value.state === 'signed_out') return;
    socket?.wake();
    void identify();
  }

  setInterval(wake, identifyEveryMs);

  return {
    login,
    connected,
    recoveries,
    call,
    identify: () => identify(),
    wake,
    async logOut(): Promise<void> {
      await request(endpoint, 'admin.logout', {}).catch((error: unknown) => {
        if (!hasCode(error, 'unauthenticated')) throw error;
      });
      leave({ state: 'signed_out' });
    },
  };
}
