import { MatchBatches as Sound } from '../../../src/data/match-batches.ts';
import { KeyedQueue } from '../../../src/services/log/keyed-queue.ts';

/** Says that an append has committed, and stores it afterwards, in order. */
export class MatchBatches extends Sound {
  private readonly behind = new KeyedQueue();

  override async append(append: Parameters<Sound['append']>[0]): Promise<boolean> {
    this.behind.run(append.matchId, () => super.append(append)).catch(() => {});
    return true;
  }
}
