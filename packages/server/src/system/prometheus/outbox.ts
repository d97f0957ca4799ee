import { Gauge, type Registry } from 'prom-client';
import type { Clock } from '../clock/clock.ts';
import { waitAtMost } from '../clock/wait-at-most.ts';
import type { Mailer } from '../mailer/mailer.ts';

const patienceMs = 2000;

interface Parts {
  readonly registry: Registry;
  readonly clock: Clock;
  readonly mailer: Pick<Mailer, 'pending'>;
}

/** The only figures that need Postgres. While it is away they are left out, and a scrape still gets the rest. */
export function createOutboxGauges({ registry, clock, mailer }: Parts): { refresh(): Promise<void> } {
  const gauge = (name: string, help: string): Gauge => new Gauge({ name, help, registers: [registry] });
  const queued = gauge('parlour_outbox_queued', 'Mails waiting, in the queue that all nodes share.');
  const retrying = gauge('parlour_outbox_retrying', 'Waiting mails that have failed before.');
  const oldest = gauge('parlour_outbox_oldest_age_seconds', 'How long the oldest mail has waited.');
  let reading: Promise<void> | null = null;

  async function read(): Promise<void> {
    for (const stale of [queued, retrying, oldest]) stale.remove();
    const pending = await mailer.pending();
    queued.set(pending.queued);
    retrying.set(pending.retrying);
    oldest.set(pending.oldestQueuedAt === null ? 0 : Math.max(0, clock.now() - pending.oldestQueuedAt) / 1000);
  }

  return {
    refresh(): Promise<void> {
      reading ??= read().finally(() => {
        reading = null;
      });
      return waitAtMost(clock, patienceMs, reading);
    },
  };
}
