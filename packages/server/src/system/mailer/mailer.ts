import { join } from 'node:path';
import { domainToASCII } from 'node:url';
import type { Database } from '../../db/database.ts';
import type { Draft } from '../../db/schema/index.ts';
import type { Settings } from '../../settings.ts';
import type { Clock } from '../clock/clock.ts';
import type { ConstantReader } from '../constants/constant.ts';
import { newId } from '../ids.ts';
import type { Logger } from '../logger/logger.ts';
import type { Task } from '../ticker/task.ts';
import { defaultSender } from './address.ts';
import { createSmtpCarrier } from './carrier.ts';
import { retentionDays } from './constants.ts';
import { createFileCarrier } from './file-carrier.ts';
import { layOutHtml, layOutText, type Words } from './layout.ts';
import {
  cleanUpLetters,
  countPending,
  listLetters,
  type OutboxPage,
  type OutboxQuery,
  type Pending,
} from './outbox.ts';
import { createSender } from './sender.ts';
import type { Letter, MailTemplate } from './template.ts';
import { storable, type Translator, wordLetter } from './wording.ts';

export { mailConstants } from './constants.ts';

type Preview = Pick<Draft['content'], 'subject' | 'text' | 'html'>;

export interface Mailer {
  readonly tasks: readonly Task[];
  /** False when mail is only written to files. */
  readonly hasSmtp: boolean;
  /** The SMTP server, or else the folder of those files. */
  readonly destination: string;
  /** The sender's address. */
  readonly from: string;
  readonly templates: readonly MailTemplate[];
  /** Words a letter. Hand the result to a procedure, which stores it with `mail.enqueue(jsonb)` beside its cause. */
  draft(letter: Letter): object;
  /** Call after that procedure has committed, so that the mail need not wait for the next tick. */
  wake(): void;
  /** Queues a letter that has no cause in the database. */
  send(letter: Letter): Promise<void>;
  preview(letter: Omit<Letter, 'to'>): Preview;
  /** Counts the queue that all nodes share. */
  pending(): Promise<Pending>;
  list(query: OutboxQuery): Promise<OutboxPage>;
  /** Tries one waiting letter now, or all for null, and says how many that was. */
  retry(id: string | null): Promise<number>;
  close(): Promise<void>;
}

interface Dependencies {
  readonly database: Database;
  readonly clock: Clock;
  readonly constants: ConstantReader;
  readonly i18n: Translator;
  readonly logger: Logger;
  readonly settings: Pick<Settings, 'smtpUrl' | 'mailFrom' | 'dataDir' | 'publicUrl'>;
  /** Every other component's, for previews. */
  readonly templates: readonly MailTemplate[];
}

function testTemplate(publicUrl: string | undefined): MailTemplate {
  return { name: 'test', description: 'Shows that mail arrives.', sample: publicUrl ? { link: publicUrl } : {} };
}

function layOut(words: Words): Preview {
  return { subject: words.subject, text: layOutText(words), html: layOutHtml(words) };
}

export function createMailer(dependencies: Dependencies): Mailer {
  const { database, clock, constants, i18n, settings, templates } = dependencies;
  const logger = dependencies.logger.child({ component: 'mailer' });
  const from = settings.mailFrom ?? defaultSender(settings.publicUrl);
  const domain = domainToASCII(from.address.replace(/.*@/, '')) || 'localhost';
  const carrier = settings.smtpUrl
    ? createSmtpCarrier(settings.smtpUrl, from)
    : createFileCarrier(join(settings.dataDir, 'mail'), from, logger);
  const sender = createSender({ database, carrier, clock, constants, logger });

  function draft(letter: Letter): Draft {
    const queuedAt = clock.now();
    const id = newId(queuedAt);
    const words = wordLetter(i18n, letter);
    return {
      id,
      template: letter.template.name,
      language: words.language,
      recipient: storable(letter.to).trim(),
      queuedAt,
      content: { ...layOut(words), messageId: `<${id}@${domain}>`, unsubscribeUrl: words.unsubscribe?.url ?? null },
    };
  }

  async function cleanUp(signal: AbortSignal): Promise<void> {
    const before = clock.now() - constants.get(retentionDays) * 86_400_000;
    await carrier.cleanUp?.(before);
    await cleanUpLetters(database, before, signal);
  }

  return {
    hasSmtp: Boolean(settings.smtpUrl),
    destination: carrier.destination,
    from: from.address,
    templates: [testTemplate(settings.publicUrl), ...templates],
    draft,
    wake: sender.wake,
    close: sender.close,
    preview: (letter) => layOut(wordLetter(i18n, letter)),
    pending: () => countPending(database),
    list: (query) => listLetters(database, query),

    async send(letter: Letter): Promise<void> {
      await database.call('mail.post', { draft: draft(letter) });
      sender.wake();
    },

    async retry(id: string | null): Promise<number> {
      const retried = await database.call('mail.retry', { id, now: clock.now() });
      sender.wake();
      return retried;
    },

    tasks: [
      {
        name: 'mail.send',
        description: 'Starts sending the mail that is due, such as retries and what a stopped node left.',
        schedule: { everyTicks: 5 },
        scope: 'node',
        run: async () => sender.wake(),
      },
      {
        name: 'mail.cleanUp',
        description: 'Deletes old records of mail, and old .eml files.',
        schedule: { everyTicks: 3600 },
        // Each node may have a folder of its own.
        scope: 'node',
        run: cleanUp,
      },
    ],
  };
}
