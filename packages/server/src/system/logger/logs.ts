import type { Constant } from '../constants/constant.ts';
import type { Task } from '../ticker/task.ts';
import * as declared from './constants.ts';
import { type DigestParts, sendDigest } from './digest.ts';
import { type LogPage, type LogQuery, searchLog } from './search.ts';
import { startWriter, type Writer, type WriterParts } from './writer.ts';

export const logConstants: readonly Constant[] = Object.values(declared);

const dayMs = 86_400_000;
const pruneStep = 2000;

/** The stored log, of all nodes. */
export interface Logs extends Writer {
  readonly tasks: readonly Task[];
  search(query: LogQuery): Promise<LogPage>;
  /** The components that have an entry. */
  components(): Promise<string[]>;
}

export function createLogs(parts: WriterParts & DigestParts): Logs {
  const { database, clock, constants } = parts;

  async function prune(signal: AbortSignal): Promise<void> {
    const before = clock.now() - constants.get(declared.retention) * dayMs;
    const keep = constants.get(declared.maxEntries);
    let deleted = pruneStep;
    while (deleted >= pruneStep && !signal.aborted) {
      deleted = await database.call('logs.prune', { before, keep, limit: pruneStep });
    }
  }

  return {
    ...startWriter(parts),
    tasks: [
      {
        name: 'logs.prune',
        description: 'Deletes old log entries.',
        schedule: { cron: '*/10 * * * *' },
        scope: 'cluster',
        run: prune,
      },
      {
        name: 'logs.digest',
        description: 'Mails new errors to the owners.',
        schedule: { cron: '* * * * *' },
        scope: 'cluster',
        run: () => sendDigest(parts),
      },
    ],
    search: (query) => searchLog(database, query, constants.get(declared.searchEntries)),
    async components(): Promise<string[]> {
      const rows = await database.views.selectFrom('logs.components').select('name').execute();
      return rows.map(({ name }) => name);
    },
  };
}
