import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseUnavailable } from '../database.ts';
import { codeOf } from '../driver.ts';

/** A time-out this soon after an answer means a slow query, and not a silent Postgres. */
const silenceMs = 2500;
const probeIntervalMs = 200;

/** Finding out that Postgres is silent takes seconds. Once one query has, the rest fail at once until it answers. */
export class Breaker {
  private answeredAt: number;
  private silent = false;
  private closed = false;

  constructor(
    private readonly probe: () => Promise<unknown>,
    private readonly now: () => number = (): number => performance.now(),
  ) {
    this.answeredAt = now();
  }

  async run<Answer>(query: () => Promise<Answer>): Promise<Answer> {
    if (this.silent) throw new DatabaseUnavailable('Postgres is unavailable: it has stopped answering');
    try {
      const answer = await query();
      this.answeredAt = this.now();
      return answer;
    } catch (error) {
      if (codeOf(error).endsWith('_TIMEOUT') && this.now() - this.answeredAt > silenceMs) void this.awaitAnswer();
      throw error;
    }
  }

  close(): void {
    this.closed = true;
  }

  private async awaitAnswer(): Promise<void> {
    if (this.silent) return;
    this.silent = true;
    while (this.silent && !this.closed) {
      try {
        await this.probe();
        this.answeredAt = this.now();
        this.silent = false;
      } catch {
        await sleep(probeIntervalMs);
      }
    }
  }
}
