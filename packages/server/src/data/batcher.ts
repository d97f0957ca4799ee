import { DatabaseUnavailable } from '../db/database.ts';

interface Waiter<Item, Answer> {
  readonly item: Item;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

const maxBatch = 500;
const maxWaiting = 50_000;
/** Postgres commits one batch while this process gathers the next. */
const maxInFlight = 2;

/**
 * Sends the items that arrive together as one call. There is no waiting timer: a batch leaves when the event loop
 * turns, or when an earlier one returns. An item's call always starts after the item was added.
 */
export class Batcher<Item, Answer> {
  private readonly waiting: Waiter<Item, Answer>[] = [];
  private inFlight = 0;
  private scheduled = false;

  /** `send` is all or nothing, and answers in the order of its items. */
  constructor(private readonly send: (items: readonly Item[]) => Promise<readonly Answer[]>) {}

  add(item: Item): Promise<Answer> {
    if (this.waiting.length >= maxWaiting) return Promise.reject(new DatabaseUnavailable('Postgres is too far behind'));
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      this.schedule();
    });
  }

  private schedule(): void {
    if (this.scheduled || this.inFlight === maxInFlight || this.waiting.length === 0) return;
    this.scheduled = true;
    setImmediate(async () => {
      this.scheduled = false;
      this.inFlight++;
      const sent = this.settle(this.waiting.splice(0, maxBatch));
      this.schedule();
      await sent;
      this.inFlight--;
      this.schedule();
    });
  }

  private async settle(batch: readonly Waiter<Item, Answer>[]): Promise<void> {
    try {
      const answers = await this.send(batch.map(({ item }) => item));
      for (const [index, waiter] of batch.entries()) waiter.resolve(answers[index] as Answer);
    } catch (error) {
      if (error instanceof DatabaseUnavailable) {
        // Those behind would only wait out the same failure, one batch after another.
        for (const waiter of [...batch, ...this.waiting.splice(0)]) waiter.reject(error);
      } else if (batch.length === 1) {
        batch[0]?.reject(error);
      } else {
        // The batch was rolled back. Halving it finds the item at fault, and lets its neighbours through.
        const half = batch.length >> 1;
        await this.settle(batch.slice(0, half));
        await this.settle(batch.slice(half));
      }
    }
  }
}
