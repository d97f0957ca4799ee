import type { Database } from '../db/database.ts';

const patienceMs = 2000;

/** Gives a check of whether the database answers. However often it is asked, one query is under way at most. */
export function createReadinessCheck(database: Database): () => Promise<boolean> {
  let probe: Promise<boolean> | null = null;

  async function ask(): Promise<boolean> {
    try {
      await database.views.selectNoFrom((query) => query.lit(1).as('one')).execute();
      return true;
    } catch {
      return false;
    }
  }

  return () => {
    probe ??= new Promise((resolve) => {
      const timer = setTimeout(resolve, patienceMs, false).unref();
      void ask().then((answered) => {
        clearTimeout(timer);
        probe = null;
        resolve(answered);
      });
    });
    return probe;
  };
}
