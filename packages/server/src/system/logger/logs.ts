import { type Database, DatabaseUnavailable } from '../../db/database.ts';
import { type Cancel, type Clock, waitAtMost } from '../clock/clock.ts';
import type { ConstantReader } from '../constants/constant.ts';
import { dayMs } from '../durations.ts';
import { SingleFlight } from '../single-flight.ts';
import { inBatches, type Schedule } from '../ticker/task.ts';
import type { LogBuffer } from './buffer.ts';
import { flushDelay, maxEntries, retention, searchEntries } from './constants.ts';
import type { Logger } from './logger.ts';
import { type LogPage, type LogQuery, searchLog } from './search.ts';

const batchSize = 200;
const pruneBatchSize = 2000;
const closeGraceMs = 3000;

/** The stored log, of all nodes. It writes on a timer of its own, so that pausing a task cannot stop the log. */
export class Logs {
  private readonly flushes = new SingleFlight(() => this.drain());
  private batch: ReturnType<LogBuffer['take']> = [];
  private cancelTimer: Cancel | null = null;
  private failing = false;
  private closed = false;

  constructor(
    private readonly buffer: LogBuffer,
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly constants: ConstantReader,
    schedule: Schedule,
    private readonly logger: Logger,
    private readonly nodeId: string,
  ) {
    buffer.configure(clock, constants);
    buffer.on('pending', () => this.flushSoon());
    this.flushSoon();
    schedule.add({
      name: 'logs.prune',
      description: 'Deletes old log entries.',
      schedule: { cron: '*/10 * * * *' },
      scope: 'cluster',
      run: (signal) => {
        const before = clock.now() - constants.get(retention) * dayMs;
        const keep = constants.get(maxEntries);
        return inBatches(pruneBatchSize, signal, (limit) => database.call('logs.prune', { before, keep, limit }));
      },
    });
  }

  search(query: LogQuery): Promise<LogPage> {
    return searchLog(this.database, query, this.constants.get(searchEntries));
  }

  /** The components that have an entry. */
  async components(): Promise<string[]> {
    const rows = await this.database.views.selectFrom('logs.components').select('name').execute();
    return rows.map(({ name }) => name);
  }

  /** Stores what is waiting, as far as the database allows. Never rejects. */
  flush(): Promise<void> {
    return this.flushes.run();
  }

  async close(): Promise<void> {
    this.closed = true;
    this.cancelTimer?.();
    await waitAtMost(this.clock, closeGraceMs, this.flush());
  }

  private flushSoon(): void {
    if (this.closed || this.cancelTimer) return;
    this.cancelTimer = this.clock.after(this.constants.get(flushDelay), async () => {
      await this.flush();
      this.cancelTimer = null;
      if (this.batch.length + this.buffer.size > 0) this.flushSoon();
    });
  }

  private async drain(): Promise<void> {
    await this.storeWaiting();
    const losses = this.failing ? null : this.buffer.takeLosses();
    if (!losses) return;
    const count = losses.overflowed + losses.repeated + losses.refused;
    this.logger.warn({ component: 'logs', ...losses }, `${count} log entries were dropped`);
    await this.storeWaiting();
  }

  /** Leaves what arrives meanwhile for the next round, so that it ends however busy the log is. */
  private async storeWaiting(): Promise<void> {
    if (this.batch.length > 0 && !(await this.storeBatch())) return;
    for (let left = this.buffer.size; left > 0; left -= batchSize) {
      this.batch = this.buffer.take(batchSize);
      if (!(await this.storeBatch())) return;
    }
  }

  /** False if the batch was not stored. */
  private async storeBatch(): Promise<boolean> {
    try {
      await this.database.call('logs.append', { node: this.nodeId, entries: this.batch });
      this.batch = [];
      this.failing = false;
    } catch (err) {
      // Only the first failure is logged, or each would make an entry for the next.
      if (!this.failing) this.logger.warn({ component: 'logs', err }, 'Log entries cannot be stored');
      this.failing = true;
      if (!(err instanceof DatabaseUnavailable)) this.buffer.countRefused(this.batch.splice(0).length);
    }
    return !this.failing;
  }
}
