import type { Logger } from '../logger/logger.ts';

export interface Subscriber {
  onHint(hint: string): void;
  /** Hints may have been lost: read Postgres again. */
  onGap(): void;
}

/** Tells other nodes what to read again from Postgres. A node does not hear its own hints. */
export interface Bus {
  /** Call after the commit. Hints are coalesced, and dropped if the bus is down. */
  publish(topic: string, hint: string): void;
  /** Returns a function that unsubscribes. Cheap enough for one topic per match. */
  subscribe(topic: string, subscriber: Subscriber): () => void;
}

/** For the embedded database, which no other node can share. */
export const singleNodeBus: Bus = { publish: () => {}, subscribe: () => () => {} };

/** This node's subscribers, by topic. If one throws, the others are still called. */
export class Subscribers {
  private readonly byTopic = new Map<string, Set<Subscriber>>();

  constructor(private readonly logger: Logger) {}

  topics(): string[] {
    return [...this.byTopic.keys()];
  }

  /** True if it is the topic's first. */
  add(topic: string, subscriber: Subscriber): boolean {
    const subscribers = this.byTopic.get(topic) ?? new Set();
    this.byTopic.set(topic, subscribers.add(subscriber));
    return subscribers.size === 1;
  }

  /** True if it was the topic's last. */
  remove(topic: string, subscriber: Subscriber): boolean {
    const subscribers = this.byTopic.get(topic);
    return subscribers?.delete(subscriber) === true && subscribers.size === 0 && this.byTopic.delete(topic);
  }

  hint(topic: string, hint: string): void {
    this.tell(topic, (subscriber) => subscriber.onHint(hint));
  }

  gap(topics: readonly string[] = this.topics()): void {
    for (const topic of topics) this.tell(topic, (subscriber) => subscriber.onGap());
  }

  clear(): void {
    this.byTopic.clear();
  }

  private tell(topic: string, deliver: (subscriber: Subscriber) => void): void {
    const subscribers = this.byTopic.get(topic);
    if (!subscribers) return;
    for (const subscriber of [...subscribers]) {
      try {
        deliver(subscriber);
      } catch (error) {
        this.logger.error({ err: error, topic }, 'A subscriber failed');
      }
    }
  }
}
