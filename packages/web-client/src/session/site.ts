import { Store } from '@parlour/client-kit/store.ts';
import type { Commands, Output } from '@parlour/protocol';
import { type Endpoint, request } from '@parlour/protocol/client';

export type Loaded = Output<Commands['external']['site.load']>;

/** The parts of one page ask within this time of each other. */
const sharedForMs = 5000;

/** What every page starts with. It comes in one command, since a whole school may arrive from one address. */
export class Site {
  readonly loaded = new Store<Loaded | null>(null);
  /** The language picked in this browser by someone who was not a player. A player's own is kept by the server. */
  visitorLanguage: string | null = null;
  #latest: { readonly answer: Promise<Loaded>; readonly at: number } | null = null;

  constructor(private readonly external: Endpoint<'external'>) {}

  async load(): Promise<Loaded> {
    const answer = request(this.external, 'site.load', { language: this.visitorLanguage ?? undefined });
    this.#latest = { answer, at: Date.now() };
    try {
      const loaded = await answer;
      if (this.#latest?.answer === answer) this.loaded.set(loaded);
      return loaded;
    } catch (error) {
      if (this.#latest?.answer === answer) this.#latest = null;
      throw error;
    }
  }

  /** The answer that is on its way or has just come, if there is one. */
  recent(): Promise<Loaded> | null {
    return this.#latest && Date.now() - this.#latest.at < sharedForMs ? this.#latest.answer : null;
  }
}
