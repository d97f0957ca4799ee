import { type Database, sql } from '../../db/database.ts';
import type { Views } from '../../db/schema/index.ts';
import type { Clock } from '../clock/clock.ts';
import type { ConstantReader } from '../constants/constant.ts';
import { minuteMs } from '../durations.ts';
import type { Mailer } from '../mailer/mailer.ts';
import type { MailTemplate } from '../mailer/template.ts';
import type { Schedule } from '../ticker/task.ts';
import { digestPeriod } from './constants.ts';

const template: MailTemplate = {
  name: 'errorDigest',
  description: 'Tells the owners of new errors in the log.',
  sample: { count: 3, errors: '3 × sessions: A request failed (division by zero)', others: 0 },
};

export const logTemplates: readonly MailTemplate[] = [template];

const maxGroups = 20;
const maxMessageLength = 200;

function describe({ count, component, message, example }: Views['logs.newErrors']): string {
  const source = component === null ? '' : `${component}: `;
  const summary = [...message].slice(0, maxMessageLength).join('');
  return `${count} × ${source}${summary}${example ? ` (${example})` : ''}`.replace(/\s+/g, ' ');
}

/** Mails the owners the errors that they have not been told of, unless the last digest is too recent. */
export class ErrorDigest {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly constants: ConstantReader,
    private readonly mailer: Mailer,
    schedule: Schedule,
    private readonly ownerEmails: () => Promise<readonly string[]>,
  ) {
    schedule.add({
      name: 'logs.digest',
      description: 'Mails new errors to the owners.',
      schedule: { cron: '* * * * *' },
      scope: 'cluster',
      run: () => this.send(),
    });
  }

  private async send(): Promise<string> {
    const periodMs = this.constants.get(digestPeriod) * minuteMs;
    if (periodMs === 0) return 'Did nothing: logs.digestMinutes is 0.';
    const last = await this.database.views.selectFrom('logs.digests').selectAll().executeTakeFirstOrThrow();
    if (last.sentAt !== null && this.clock.now() < last.sentAt + periodMs) return 'The last digest is too recent.';

    const groups = await this.database.views
      .selectFrom('logs.newErrors')
      .selectAll()
      .select([sql<number>`sum(count) over ()`.as('total'), sql<number>`max(last_id) over ()`.as('throughId')])
      .orderBy('count', 'desc')
      .orderBy('lastId')
      .limit(maxGroups)
      .execute();
    if (groups[0] === undefined) return 'There are no new errors.';
    const owners = await this.ownerEmails();
    if (owners.length === 0) return 'There is no owner to mail.';

    const { total, throughId } = groups[0];
    const listed = groups.reduce((sum, { count }) => sum + count, 0);
    const values = { count: total, errors: groups.map(describe).join('\n\n'), others: total - listed };
    const mails = owners.map((to) => this.mailer.draft({ template, to, language: null, values }));
    const status = await this.database.call('logs.sendDigest', {
      afterId: last.throughId,
      throughId,
      mails,
      now: this.clock.now(),
    });
    if (status === 'queued') this.mailer.wake();
    return status === 'queued' ? `Mailed ${total} errors to the owners.` : 'Another node has mailed them.';
  }
}
