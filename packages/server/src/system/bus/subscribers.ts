import type { Logger } from '../logger/logger.ts';
import type { Subscriber } from './bus.ts';

/** This node's subscribers, by topic. One that throws keeps no other from hearing. */
export class Subscribers {
  readonly #byTopic = new Map<string, Set<Subscriber>>();
  readonly #logger: Logger;

  constructor(logger: Logger) {
    this.#logger = logger;
  }

  topics(): string[] {
    return [...this.#byTopic.keys()];
  }

  /** True if it is the topic's first. */
  add(topic: string, subscriber: Subscriber): boolean {
    const subscribers = this.#byTopic.get(topic) ?? new Set();
    this.#byTopic.set(topic, subscribers.add(subscriber));
    return subscribers.size === 1;
  }

  /** True if it was the topic's last. */
  remove(topic: string, subscriber: Subscriber): boolean {
    const subscribers = this.#byTopic.get(topic);
    return subscribers?.delete(subscriber) === true && subscribers.size === 0 && this.#byTopic.delete(topic);
  }

  hint(topic: string, hint: string): void {
    this.#tell(topic, (subscriber) => subscriber.onHint(hint));
  }

  gap(topics: readonly string[] = this.topics()): void {
    for (const topic of topics) this.#tell(topic, (subscriber) => subscriber.onGap());
  }

  clear(): void {
    this.#byTopic.clear();
  }

  #tell(topic: string, deliver: (subscriber: Subscriber) => void): void {
    const subscribers = this.#byTopic.get(topic);
    if (!subscribers) return;
    for (const subscriber of [...subscribers]) {
      try {
        deliver(subscriber);
      } catch (error) {
        this.#logger.error({ err: error, topic }, 'A subscriber failed');
      }
    }
  }
}
