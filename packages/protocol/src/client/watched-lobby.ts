import type { Lobby } from '../lobby.ts';
import type { Send } from './channel.ts';

/** Whether this client watches the lobby, so that a new socket can be made to. */
export class WatchedLobby {
  readonly #send: Send;
  readonly #announce: (lobby: Lobby) => void;
  /** `calling` is left to the call itself, which is resent until it has an answer. */
  #subscription: 'none' | 'calling' | 'wanted' | 'held' = 'none';

  constructor(send: Send, announce: (lobby: Lobby) => void) {
    this.#send = send;
    this.#announce = announce;
  }

  watch(): void {
    if (this.#subscription === 'none') this.#subscription = 'calling';
  }

  unwatch(): void {
    this.#subscription = 'none';
  }

  /** Takes the reply to `lobby.watch`. */
  receive(lobby: Lobby): void {
    if (this.#subscription === 'none') return;
    this.#subscription = 'held';
    this.#announce(lobby);
  }

  resubscribe(): void {
    if (this.#subscription === 'held') this.#subscription = 'wanted';
    this.subscribeWanted();
  }

  subscribeWanted(): void {
    if (this.#subscription !== 'wanted') return;
    this.#subscription = 'held';
    this.#send('lobby.watch', {}, ({ data, error }) => {
      if (!error) this.receive(data as Lobby);
      else if (this.#subscription === 'held') this.#subscription = 'wanted';
    });
  }
}
