import type { Database } from '../../db/database.ts';
import type { Clock } from '../clock/clock.ts';
import { newId } from '../ids.ts';
import type { Logger } from '../logger/logger.ts';
import type { Bus, Subscriber } from './bus.ts';
import { parseBody } from './payloads.ts';
import { createPublisher } from './publisher.ts';

const channel = 'parlour';

interface Dependencies {
  readonly database: Database;
  readonly clock: Clock;
  readonly logger: Logger;
}

/** LISTEN/NOTIFY on one channel: every node hears every hint, and keeps those of its own topics. */
export async function startPostgresBus(dependencies: Dependencies): Promise<Bus & { close(): Promise<void> }> {
  const { database, clock } = dependencies;
  const logger = dependencies.logger.child({ component: 'bus' });
  const signature = `${newId(clock.now())} `;
  const topics = new Map<string, Set<Subscriber>>();
  const publisher = createPublisher({
    send: (bodies) => database.call('bus.publish', { channel, payloads: bodies.map((body) => signature + body) }),
    clock,
    logger,
  });

  function tell(topic: string, deliver: (subscriber: Subscriber) => void): void {
    const subscribers = topics.get(topic);
    if (!subscribers) return;
    for (const subscriber of [...subscribers]) {
      try {
        deliver(subscriber);
      } catch (error) {
        logger.error({ err: error, topic }, 'A subscriber failed');
      }
    }
  }

  function onGap(): void {
    for (const topic of [...topics.keys()]) tell(topic, (subscriber) => subscriber.onGap());
  }

  function onNotify(payload: string): void {
    if (payload.startsWith(signature)) return;
    const body = parseBody(payload.slice(payload.indexOf(' ') + 1));
    if (body === 'gap') onGap();
    else for (const [topic, hint] of body) tell(topic, (subscriber) => subscriber.onHint(hint));
  }

  await database.listen(channel, onNotify, onGap);

  return {
    publish: publisher.publish,

    subscribe(topic: string, subscriber: Subscriber): () => void {
      const subscribers = topics.get(topic) ?? new Set();
      topics.set(topic, subscribers.add(subscriber));
      return () => {
        if (subscribers.delete(subscriber) && subscribers.size === 0) topics.delete(topic);
      };
    },

    async close(): Promise<void> {
      topics.clear();
      await publisher.close();
    },
  };
}
