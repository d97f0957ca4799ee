import { type Database, sql } from '../../db/database.ts';
import type { Clock } from '../clock/clock.ts';
import { hourMs } from '../durations.ts';

/** Mail waits this long for a node that has gone, so that a restart sends none of it to files. */
const waitMs = hourMs;

/** Tells a node without SMTP_URL whether another node has one, and will send its mail. */
export class SmtpNodes {
  private last: { server: string; until: number } | null = null;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** That node's SMTP server, as of the last `refresh`. */
  get server(): string | null {
    return this.last && this.last.until > this.clock.now() ? this.last.server : null;
  }

  async refresh(): Promise<void> {
    // Taken first, so that a slow answer does not lengthen the wait.
    const askedAt = this.clock.now();
    const server = sql<string>`settings ->> 'SMTP_URL'`;
    const node = await this.database.views
      .selectFrom(['operations.nodes', 'clock.readings'])
      .select([server.as('server'), 'seenAt', 'now'])
      .where(server, 'is not', null)
      .orderBy('seenAt', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (!node) return;
    const until = askedAt + waitMs - (node.now - node.seenAt);
    if (until > (this.last?.until ?? 0)) this.last = { server: node.server, until };
  }
}
