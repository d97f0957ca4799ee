import type { Authority } from './definer.ts';

const freshMs = 1000;

/** Spares a run of HTTP commands a database read each. What it knows is never more than a second old. */
export class RecentTokens {
  readonly #authority: Authority<unknown>;
  readonly #identities = new Map<string, Promise<unknown>>();
  #clearAt = 0;

  constructor(authority: Authority<unknown>) {
    this.#authority = authority;
  }

  authenticate(token: string): Promise<unknown> {
    if (performance.now() >= this.#clearAt) this.forget();
    let identity = this.#identities.get(token);
    if (!identity) {
      identity = this.#authority.authenticate(token);
      this.#identities.set(token, identity);
      identity.catch(() => this.#identities.delete(token));
    }
    return identity;
  }

  forget(): void {
    this.#identities.clear();
    this.#clearAt = performance.now() + freshMs;
  }
}
