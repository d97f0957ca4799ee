import type { Logger } from '../logger/logger.ts';
import type { Redis } from '../redis.ts';
import type { Task } from '../ticker/task.ts';
import type { Bus, Subscriber } from './bus.ts';
import { Subscribers } from './subscribers.ts';

const prefix = 'parlour:';
/** A node that has had to drop hints says so here. */
const gapChannel = 'parlour-gap';

interface Dependencies {
  readonly sender: Redis;
  /** A connection of its own. */
  readonly listener: Redis;
  readonly nodeId: string;
  readonly logger: Logger;
}

/** A channel for each topic, so that a node hears only of the matches that it watches. */
export function createRedisBus({ sender, listener, nodeId, logger }: Dependencies): Bus & { tasks: readonly Task[] } {
  const subscribers = new Subscribers(logger.child({ component: 'bus' }));
  const signature = `${nodeId} `;
  let hasDropped = false;

  function send(channel: string, hint: string): void {
    sender.publish(channel, signature + hint).catch(() => {
      hasDropped = true;
    });
  }

  function admitDrops(): void {
    if (!hasDropped) return;
    hasDropped = false;
    send(gapChannel, '');
  }

  /** What was published before Redis took the subscription is missed. A failure is made good on reconnecting. */
  function listenTo(topics: readonly string[], ...otherChannels: string[]): void {
    listener.subscribe(...otherChannels, ...topics.map((topic) => prefix + topic)).then(
      () => subscribers.gap(topics),
      () => {},
    );
  }

  function listenToAll(): void {
    const topics = subscribers.topics();
    do listenTo(topics.splice(0, 1000), gapChannel);
    while (topics.length > 0);
  }

  listener.on('message', (channel: string, message: string) => {
    if (message.startsWith(signature)) return;
    if (channel === gapChannel) subscribers.gap();
    else subscribers.hint(channel.slice(prefix.length), message.slice(message.indexOf(' ') + 1));
  });
  listener.on('ready', listenToAll);
  sender.on('ready', admitDrops);
  listenToAll();

  return {
    publish: (topic, hint) => send(prefix + topic, hint),

    subscribe(topic: string, subscriber: Subscriber): () => void {
      if (subscribers.add(topic, subscriber)) listenTo([topic]);
      return () => {
        if (subscribers.remove(topic, subscriber)) listener.unsubscribe(prefix + topic).catch(() => {});
      };
    },

    tasks: [
      {
        name: 'bus.check',
        description: 'Pings Redis, so that a connection that has died silently is made anew.',
        schedule: { everyTicks: 3 },
        scope: 'node',
        async run(): Promise<void> {
          admitDrops();
          await listener.ping().catch(() => {});
        },
      },
    ],
  };
}
