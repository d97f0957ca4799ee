import { type Append, createMatchesData as createSound, type MatchesData } from '../../../src/data/matches.ts';
import { KeyedQueue } from '../../../src/services/matches/keyed-queue.ts';

export * from '../../../src/data/matches.ts';

/** Says that an append has committed, and stores it afterwards, in order. */
export function createMatchesData(...parts: Parameters<typeof createSound>): MatchesData {
  const sound = createSound(...parts);
  const behind = new KeyedQueue();
  return {
    ...sound,
    async append(append: Append): Promise<boolean> {
      behind.run(append.matchId, () => sound.append(append)).catch(() => {});
      return true;
    },
  };
}
