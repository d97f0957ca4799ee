import type { Logger } from '../logger/logger.ts';
import type { Redis } from '../redis.ts';
import type { Schedule } from '../ticker/task.ts';
import { type Bus, type Subscriber, Subscribers } from './bus.ts';

const prefix = 'parlour:';
/** A node that has had to drop hints says so here. */
const gapChannel = 'parlour-gap';

/** A channel for each topic, so that a node hears only of the matches that it watches. */
export class RedisBus implements Bus {
  private readonly subscribers: Subscribers;
  private readonly signature: string;
  private hasDropped = false;

  constructor(
    private readonly sender: Redis,
    /** A connection of its own. */
    private readonly listener: Redis,
    nodeId: string,
    schedule: Schedule,
    logger: Logger,
  ) {
    this.subscribers = new Subscribers(logger.child({ component: 'bus' }));
    this.signature = `${nodeId} `;
    listener.on('message', (channel, message) => this.receive(channel, message));
    listener.on('ready', () => this.listenToAll());
    sender.on('ready', () => this.reportGap());
    this.listenToAll();
    schedule.add({
      name: 'bus.check',
      description: 'Pings Redis, so that a connection that has died silently is made anew.',
      schedule: { everyTicks: 3 },
      scope: 'node',
      run: async () => {
        this.reportGap();
        await listener.ping().catch(() => {});
      },
    });
  }

  publish(topic: string, hint: string): void {
    this.send(prefix + topic, hint);
  }

  subscribe(topic: string, subscriber: Subscriber): () => void {
    if (this.subscribers.add(topic, subscriber)) this.listenTo([topic]);
    return () => {
      if (this.subscribers.remove(topic, subscriber)) this.listener.unsubscribe(prefix + topic).catch(() => {});
    };
  }

  async close(): Promise<void> {
    this.listener.disconnect();
    // Waits for the last hints to go out, which say that this node's players have left.
    await this.sender.ping().catch(() => {});
    this.sender.disconnect();
  }

  private receive(channel: string, message: string): void {
    if (message.startsWith(this.signature)) return;
    if (channel === gapChannel) this.subscribers.gap();
    else this.subscribers.hint(channel.slice(prefix.length), message.slice(message.indexOf(' ') + 1));
  }

  private send(channel: string, hint: string): void {
    this.sender.publish(channel, this.signature + hint).catch(() => {
      this.hasDropped = true;
    });
  }

  private reportGap(): void {
    if (!this.hasDropped) return;
    this.hasDropped = false;
    this.send(gapChannel, '');
  }

  /** Hints sent before Redis took the subscription are missed, hence the gap. After a failure, reconnecting retries. */
  private listenTo(topics: readonly string[], ...otherChannels: string[]): void {
    this.listener.subscribe(...otherChannels, ...topics.map((topic) => prefix + topic)).then(
      () => this.subscribers.gap(topics),
      () => {},
    );
  }

  private listenToAll(): void {
    const topics = this.subscribers.topics();
    do this.listenTo(topics.splice(0, 1000), gapChannel);
    while (topics.length > 0);
  }
}
