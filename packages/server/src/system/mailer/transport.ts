import { mkdir, rename, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport, type NodemailerError, type SendMailOptions, type Transporter } from 'nodemailer';
import type { Draft } from '../../db/schema/index.ts';
import { serverOf } from '../../settings.ts';
import type { Logger } from '../logger/logger.ts';
import type { Mailbox } from './address.ts';
import { blamesRecipient, connectionOptions } from './smtp.ts';

export interface MailTransport {
  /** Where it takes mail, without any password. */
  readonly destination: string;
  deliver(draft: Draft, signal: AbortSignal): Promise<void>;
  close?(): void;
}

/** Trying again would not help. */
export class Undeliverable extends Error {}

function toMessage({ recipient, language, queuedAt, content }: Draft, from: Mailbox): SendMailOptions {
  const { messageId, subject, text, html, unsubscribeUrl } = content;
  return {
    from,
    to: { name: '', address: recipient },
    date: new Date(queuedAt),
    messageId,
    subject,
    text,
    html,
    headers: {
      'Content-Language': language,
      // Keeps out-of-office replies away.
      'Auto-Submitted': 'auto-generated',
      ...(unsubscribeUrl && {
        // Left unfolded, since some mail programs cannot follow a folded address.
        'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
  };
}

export class SmtpTransport implements MailTransport {
  readonly destination: string;
  private readonly smtp: Transporter;

  constructor(
    url: string,
    private readonly from: Mailbox,
    publicUrl: string | undefined,
  ) {
    this.destination = serverOf(url);
    this.smtp = createTransport(connectionOptions(url, publicUrl));
  }

  async deliver(draft: Draft, signal: AbortSignal): Promise<void> {
    await this.smtp.sendMail({ ...toMessage(draft, this.from), signal }).catch((error: NodemailerError) => {
      throw blamesRecipient(error) ? new Undeliverable(error.message) : error;
    });
  }

  close(): void {
    this.smtp.close();
  }
}

/** Writes each mail as a file that only the server's user may read. */
export class FileTransport implements MailTransport {
  private readonly composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });

  constructor(
    readonly destination: string,
    private readonly from: Mailbox,
    private readonly logger: Logger,
  ) {}

  async deliver(draft: Draft): Promise<void> {
    const { message } = await this.composer.sendMail(toMessage(draft, this.from));
    const file = join(this.destination, `${draft.id}.eml`);
    const partial = `${file}.part`;
    await mkdir(this.destination, { recursive: true, mode: 0o700 });
    await writeFile(partial, message, { mode: 0o600 });
    // Dated like the mail, so that it ages by the same clock.
    await utimes(partial, new Date(draft.queuedAt), new Date(draft.queuedAt));
    await rename(partial, file);
    this.logger.info({ file, template: draft.template }, `SMTP_URL is not set, so a mail was written to ${file}`);
  }
}
