import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { domainToASCII } from 'node:url';
import { type Database, sql } from '../../db/database.ts';
import type { Draft, Views } from '../../db/schema/index.ts';
import type { Settings } from '../../settings.ts';
import type { Brand } from '../brand/brand.ts';
import type { Clock } from '../clock/clock.ts';
import type { ConstantReader } from '../constants/constant.ts';
import { dayMs } from '../durations.ts';
import type { I18n } from '../i18n/i18n.ts';
import { newId } from '../ids.ts';
import type { Logger } from '../logger/logger.ts';
import { readPage } from '../page.ts';
import { inBatches, type Schedule } from '../ticker/task.ts';
import { defaultAddress } from './address.ts';
import { retentionDays } from './constants.ts';
import { MailFolder } from './folder.ts';
import { type MailText, renderHtml, renderText, storable, translateLetter } from './render.ts';
import { Sender } from './sender.ts';
import { SmtpNodes } from './smtp-nodes.ts';
import type { Letter, MailTemplate } from './template.ts';
import { FileTransport, type MailTransport, SmtpTransport } from './transport.ts';

const cleanUpBatch = 5000;

type LetterRecord = Views['mail.letters'];

interface OutboxQuery {
  readonly status?: LetterRecord['status'] | undefined;
  readonly recipient?: string | undefined;
  readonly after?: string | undefined;
  readonly limit: number;
}

export interface Pending {
  readonly queued: number;
  /** Of the queued, those that have failed before. */
  readonly retrying: number;
  readonly oldestQueuedAt: number | null;
}

type Preview = Pick<Draft['content'], 'subject' | 'text' | 'html'>;

function render(mail: MailText, { look }: Brand): Preview {
  return { subject: mail.subject, text: renderText(mail), html: renderHtml(mail, look.shades?.light.primary) };
}

type MailSettings = Pick<Settings, 'smtpUrl' | 'mailFrom' | 'dataDir' | 'publicUrl' | 'databaseUrl'>;

/**
 * Writes mail into the outbox that all nodes share, and has it sent. Emits `delivery` when an attempt on this node
 * has failed, or has succeeded after a failure.
 */
export class Mailer extends EventEmitter<{ delivery: [letterId: string] }> {
  /** The sender's address. */
  readonly from: string;
  /** Every component's, for previews. */
  readonly templates: readonly MailTemplate[];
  private readonly transport: MailTransport;
  /** Null if this node has SMTP_URL itself, or is the only node. */
  private readonly smtpNodes: SmtpNodes | null;
  private readonly sender: Sender;

  constructor(
    templates: readonly MailTemplate[],
    { smtpUrl, mailFrom, dataDir, publicUrl, databaseUrl }: MailSettings,
    private readonly database: Database,
    private readonly clock: Clock,
    constants: ConstantReader,
    private readonly i18n: I18n,
    private readonly brand: Brand,
    schedule: Schedule,
    logger: Logger,
  ) {
    super();
    const log = logger.child({ component: 'mailer' });
    const from = mailFrom ?? {
      address: defaultAddress(publicUrl),
      // Read for each mail, since the site may be renamed.
      get name(): string {
        return brand.look.name ?? 'Parlour';
      },
    };
    const folder = new MailFolder(join(dataDir, 'mail'), database);
    this.transport = smtpUrl ? new SmtpTransport(smtpUrl, from, publicUrl) : new FileTransport(folder.path, from, log);
    this.smtpNodes = databaseUrl && !smtpUrl ? new SmtpNodes(database, clock) : null;
    this.from = from.address;
    this.templates = [
      { name: 'test', description: 'Shows that mail arrives.', sample: publicUrl ? { link: publicUrl } : {} },
      ...templates,
    ];
    this.sender = new Sender(this.transport, this.smtpNodes, database, clock, constants, log);
    this.sender.on('delivery', (letterId) => this.emit('delivery', letterId));
    schedule.add({
      name: 'mail.send',
      description: 'Starts sending the mail that is due, such as retries and what a stopped node left.',
      schedule: { everyTicks: 5 },
      scope: 'node',
      run: async () => this.wake(),
    });
    schedule.add({
      name: 'mail.deleteErased',
      description: "Deletes the .eml files of erased players' mail.",
      schedule: { everyTicks: 30 },
      scope: 'node',
      run: () => folder.deleteErased(),
    });
    schedule.add({
      name: 'mail.cleanUp',
      description: 'Deletes old records of mail, and old .eml files.',
      schedule: { everyTicks: 3600 },
      // Each node may have a folder of its own.
      scope: 'node',
      run: async (signal) => {
        const before = clock.now() - constants.get(retentionDays) * dayMs;
        await folder.deleteOlderThan(before);
        await inBatches(cleanUpBatch, signal, (limit) => database.call('mail.cleanUp', { before, limit }));
      },
    });
  }

  /** False when mail is only written to files, since no node has SMTP_URL. */
  get hasSmtp(): boolean {
    return this.transport instanceof SmtpTransport || Boolean(this.smtpNodes?.server);
  }

  /** The SMTP server, or else the folder of those files. */
  get destination(): string {
    return this.smtpNodes?.server ?? this.transport.destination;
  }

  async start(): Promise<void> {
    await this.smtpNodes?.refresh();
  }

  /** Renders a letter. Hand the result to a procedure, which queues it in its transaction with `mail.enqueue(jsonb)`. */
  draft(letter: Letter): Draft {
    const queuedAt = this.clock.now();
    const id = newId(queuedAt);
    const mail = translateLetter(this.i18n, letter);
    const domain = domainToASCII(this.from.replace(/.*@/, '')) || 'localhost';
    return {
      id,
      template: letter.template.name,
      language: mail.language,
      recipient: storable(letter.to).trim(),
      queuedAt,
      content: {
        ...render(mail, this.brand),
        messageId: `<${id}@${domain}>`,
        unsubscribeUrl: mail.unsubscribe?.url ?? null,
      },
    };
  }

  /** Call after that procedure has committed, so that the mail need not wait for the next tick. */
  wake(): void {
    this.sender.wake();
  }

  /** Queues a letter that belongs to no other transaction. */
  async send(letter: Letter): Promise<void> {
    await this.database.call('mail.post', { draft: this.draft(letter) });
    this.wake();
  }

  preview(letter: Omit<Letter, 'to'>): Preview {
    return render(translateLetter(this.i18n, letter), this.brand);
  }

  pending(): Promise<Pending> {
    return this.database.views
      .selectFrom('mail.letters')
      .select(({ fn }) => [
        fn.countAll<number>().as('queued'),
        fn.count<number>('lastError').as('retrying'),
        fn.min<number | null>('queuedAt').as('oldestQueuedAt'),
      ])
      .where('status', '=', 'queued')
      .executeTakeFirstOrThrow();
  }

  async list({
    status,
    recipient,
    after,
    limit,
  }: OutboxQuery): Promise<{ letters: LetterRecord[]; next: string | null }> {
    let query = this.database.views.selectFrom('mail.letters').selectAll().orderBy('id', 'desc');
    if (status) query = query.where('status', '=', status);
    if (recipient) query = query.where(sql<boolean>`lower(recipient) = lower(${recipient})`);
    if (after) query = query.where('id', '<', after);
    const { rows, next } = await readPage(
      limit,
      (size) => query.limit(size).execute(),
      ({ id }) => id,
    );
    return { letters: rows, next };
  }

  /** Tries one waiting letter now, or all for null, and says how many that was. */
  async retry(id: string | null): Promise<number> {
    const retried = await this.database.call('mail.retry', { id, now: this.clock.now() });
    this.wake();
    return retried;
  }

  close(): Promise<void> {
    return this.sender.close();
  }
}
