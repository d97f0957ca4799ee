import type { NodemailerError, SendMailOptions } from 'nodemailer';
import { createTransport } from 'nodemailer';
import type { Draft } from '../../db/schema/index.ts';
import type { Mailbox } from './address.ts';

/** Takes mail off our hands. */
export interface Carrier {
  /** Where it takes mail, without any password. */
  readonly destination: string;
  deliver(draft: Draft, signal: AbortSignal): Promise<void>;
  /** Deletes any copies that it made before this time. */
  cleanUp?(before: number): Promise<void>;
  close?(): void;
}

/** Trying again would not help. */
export class Undeliverable extends Error {}

export function toMessage({ recipient, language, queuedAt, content }: Draft, from: Mailbox): SendMailOptions {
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

export function createSmtpCarrier(url: string, from: Mailbox): Carrier {
  const transport = createTransport(url);
  const { protocol, host } = new URL(url);
  return {
    destination: `${protocol}//${host}`,
    async deliver(draft: Draft, signal: AbortSignal): Promise<void> {
      await transport.sendMail({ ...toMessage(draft, from), signal }).catch((error: NodemailerError) => {
        throw refusesRecipient(error) ? new Undeliverable(error.message) : error;
      });
    },
    close: () => transport.close(),
  };
}

/** Other permanent refusals, as of our password or sender, are the operator's to mend, so the mail waits for that. */
function refusesRecipient({ command, responseCode = 0 }: NodemailerError): boolean {
  const asksForLogin = responseCode === 530;
  return command === 'RCPT TO' && responseCode >= 500 && !asksForLogin;
}
