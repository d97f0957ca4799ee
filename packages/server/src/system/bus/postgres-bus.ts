import type { Database } from '../../db/database.ts';
import type { Clock } from '../clock/clock.ts';
import { newId } from '../ids.ts';
import type { Logger } from '../logger/logger.ts';
import type { Bus, Subscriber } from './bus.ts';
import { parseBody } from './payloads.ts';
import { createPublisher } from './publisher.ts';
import { Subscribers } from './subscribers.ts';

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
  const subscribers = new Subscribers(logger);
  let heardAnother = false;
  const publisher = createPublisher({
    send: (bodies) => database.call('bus.publish', { channel, payloads: bodies.map((body) => signature + body) }),
    seemsAlone: () => !heardAnother,
    clock,
    logger,
  });

  function onNotify(payload: string): void {
    if (payload.startsWith(signature)) return;
    heardAnother = true;
    const body = parseBody(payload.slice(payload.indexOf(' ') + 1));
    if (body === 'gap') subscribers.gap();
    else for (const [topic, hint] of body) subscribers.hint(topic, hint);
  }

  await database.listen(channel, onNotify, () => subscribers.gap());

  return {
    publish: publisher.publish,

    subscribe(topic: string, subscriber: Subscriber): () => void {
      subscribers.add(topic, subscriber);
      return () => void subscribers.remove(topic, subscriber);
    },

    async close(): Promise<void> {
      subscribers.clear();
      await publisher.close();
    },
  };
}
