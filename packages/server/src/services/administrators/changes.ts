import type { Bus } from '../../system/bus/bus.ts';

const topic = 'administrators';

type Listener = (administratorId: string) => void;

/** Spreads word, to every node, that an administrator's privileges or sessions have changed. */
export class Changes {
  readonly #bus: Bus;
  readonly #listeners: Listener[] = [];
  /** Whoever may have a socket open on this node. */
  readonly #seen = new Set<string>();

  constructor(bus: Bus) {
    this.#bus = bus;
    bus.subscribe(topic, { onHint: (id) => this.#tell(id), onGap: () => this.doubtAll() });
  }

  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  notePresent(administratorId: string): void {
    this.#seen.add(administratorId);
  }

  announce(administratorId: string): void {
    this.#tell(administratorId);
    this.#bus.publish(topic, administratorId);
  }

  /** For when a hint may have been lost. */
  doubtAll(): void {
    for (const administratorId of this.#seen) this.#tell(administratorId);
  }

  #tell(administratorId: string): void {
    for (const listener of this.#listeners) listener(administratorId);
  }
}
