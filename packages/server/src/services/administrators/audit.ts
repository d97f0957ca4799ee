import { type Commands, type Output, Refusal } from '@parlour/protocol';
import type { Asked } from '../../call.ts';
import { listAudit } from '../../data/administrators.ts';
import { readPlayers } from '../../data/players.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Logger } from '../../system/logger/logger.ts';
import { readPage } from '../../system/page.ts';

interface Entry {
  readonly actor: string;
  readonly address: string | null;
  readonly command: string;
  readonly input: object;
}

/** The log of what administrators have done. */
export class Audit {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  /** Writes the entry, then does the work, then adds its outcome. Without the entry, the work is not done. */
  async record<Answer>(entry: Entry, work: () => Answer | Promise<Answer>): Promise<Answer> {
    const begun = { ...entry, input: abridge(entry.input), now: this.clock.now() };
    const id = await this.database.call('administrators.beginAuditEntry', begun);
    let outcome = 'failed';
    try {
      const answer = await work();
      outcome = answer instanceof Refusal ? answer.code : 'ok';
      return answer;
    } finally {
      // The work is done, so its caller must get the answer even if this fails.
      await this.database.call('administrators.endAuditEntry', { id, outcome }).catch((err: unknown) => {
        const fields = { component: 'administrators', err, entry: id, outcome };
        this.logger.warn(fields, 'An audit entry is left without its outcome');
      });
    }
  }

  async list(asked: Asked<'audit.list'>): Promise<Omit<Output<Commands['admin']['audit.list']>, 'commands'>> {
    const { rows, next } = await readPage(
      asked.limit,
      (limit) => listAudit(this.database, { ...asked, limit }),
      ({ at, id }) => `${at}-${id}`,
    );
    const ids = rows.flatMap(({ input }) => (input as { playerId?: string }).playerId ?? []);
    const names = Object.fromEntries([...(await readPlayers(this.database, ids))].map(([id, { name }]) => [id, name]));
    return { entries: rows.map((row) => ({ ...row, id: String(row.id) })), names, next };
  }
}

const secretKey = /password|token|secret/i;
const maxTextLength = 500;
const maxKeyLength = 100;
/** Roughly how many characters of one input are kept. */
const budget = 8000;

/** A command's input as the audit log keeps it: without secrets, and small. Each cut says how much is missing. */
export function abridge(input: object): object {
  let left = budget;

  function text(whole: string, most: number): string {
    // Postgres refuses half of a surrogate pair.
    const kept = whole.length <= most ? whole : whole.slice(0, most).replace(/[\ud800-\udbff]$/, '');
    left -= kept.length;
    return kept === whole ? whole : `${kept}… (${whole.length} characters)`;
  }

  function container(whole: object): object {
    const entries = Object.entries(whole);
    const kept: [string, unknown][] = [];
    for (const [key, item] of entries) {
      if (left <= 0) break;
      left -= 10;
      kept.push([text(key, maxKeyLength), secretKey.test(key) ? '(removed)' : value(item)]);
    }
    if (kept.length < entries.length) kept.push(['…', `(${entries.length - kept.length} more)`]);
    return Array.isArray(whole) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
  }

  function value(whole: unknown): unknown {
    if (typeof whole === 'string') return text(whole, maxTextLength);
    return typeof whole === 'object' && whole !== null ? container(whole) : whole;
  }

  return container(input);
}
