import { Refusal } from '@parlour/protocol';
import type { AdministratorsData, AuditQuery, StoredAuditEntry } from '../../data/administrators.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Logger } from '../../system/logger/logger.ts';
import { abridge } from './abridge.ts';

interface Deed {
  readonly actor: string;
  readonly address: string | null;
  readonly command: string;
  readonly input: object;
}

type PageRequest = Omit<AuditQuery, 'after'> & { readonly after?: string };

interface AuditPage {
  readonly entries: (Omit<StoredAuditEntry, 'id'> & { id: string })[];
  readonly next: string | null;
}

export interface Audit {
  /** Writes the entry, then does the work, then adds its outcome. Without the entry, the work is not done. */
  record<Answer>(deed: Deed, work: () => Answer | Promise<Answer>): Promise<Answer>;
  list(request: PageRequest): Promise<AuditPage>;
}

interface Dependencies {
  readonly data: AdministratorsData;
  readonly clock: Clock;
  readonly logger: Logger;
}

export function createAudit({ data, clock, logger }: Dependencies): Audit {
  /** By now the work is done, and its caller must hear so whatever happens here. */
  async function end(id: number, outcome: string): Promise<void> {
    await data.endAuditEntry({ id, outcome }).catch((err: unknown) => {
      logger.warn(
        { component: 'administrators', err, entry: id, outcome },
        'An audit entry is left without its outcome',
      );
    });
  }

  return {
    async record<Answer>(deed: Deed, work: () => Answer | Promise<Answer>): Promise<Answer> {
      const id = await data.beginAuditEntry({ ...deed, input: abridge(deed.input), now: clock.now() });
      let outcome = 'failed';
      try {
        const answer = await work();
        outcome = answer instanceof Refusal ? answer.code : 'ok';
        return answer;
      } finally {
        await end(id, outcome);
      }
    },

    async list({ after, limit, ...filters }: PageRequest): Promise<AuditPage> {
      const [at = 0, id = 0] = after?.split('-').map(Number) ?? [];
      const rows = await data.listAudit({ ...filters, after: after ? { at, id } : undefined, limit: limit + 1 });
      const last = rows.length > limit ? rows[limit - 1] : undefined;
      return {
        entries: rows.slice(0, limit).map((row) => ({ ...row, id: String(row.id) })),
        next: last ? `${last.at}-${last.id}` : null,
      };
    },
  };
}
