import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export interface ReceivedMail {
  /** As the envelope has them. */
  readonly recipients: string[];
  readonly subject: string;
  readonly text: string;
  readonly html: string;
  /** Every web address in the text, in order: the button's first, the one to unsubscribe last. */
  readonly links: string[];
  /** As sent, by lower-case name. */
  readonly headers: Record<string, string>;
}

type Stage = 'sender' | 'recipient' | 'message';

export interface TestSmtp {
  /** For the `smtpUrl` setting. */
  readonly url: string;
  /** All that has arrived. */
  readonly received: readonly ReceivedMail[];
  /** The earliest mail to this address that has not been asked for yet, waiting for it if need be. */
  next(address: string): Promise<ReceivedMail>;
  /** Refuses every mail at a stage, until `accept`. One refused as a `message` has arrived all the same. */
  reject(code: number, reason?: string, stage?: Stage): void;
  /** Takes mail, but withholds the answer until `accept`. */
  stall(): void;
  accept(): void;
  /** Goes down. */
  stop(): Promise<void>;
  /** Comes back, on the same port. */
  start(): Promise<void>;
}

export async function parseMail(source: Buffer, recipients: string[] = []): Promise<ReceivedMail> {
  const { subject = '', text = '', html, headerLines } = await simpleParser(source);
  const headers = Object.fromEntries(headerLines.map(({ key, line }) => [key, line.slice(key.length + 1).trim()]));
  return { recipients, subject, text, html: html || '', links: text.match(/https?:\/\/\S+/g) ?? [], headers };
}

/** A real SMTP server on loopback. */
export async function startSmtp(): Promise<TestSmtp> {
  const received: ReceivedMail[] = [];
  const taken = new Set<ReceivedMail>();
  const arrivals = new EventTarget();
  let refusal: { stage: Stage; error: Error } | null = null;
  let withheld: (() => void)[] | null = null;
  let server: SMTPServer | null = null;
  let port = 0;

  const verdict = (stage: Stage) => (refusal?.stage === stage ? refusal.error : null);

  async function start() {
    server = new SMTPServer({
      disabledCommands: ['STARTTLS', 'AUTH'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onMailFrom: (_address, _session, answer) => answer(verdict('sender')),
      onRcptTo: (_address, _session, answer) => answer(verdict('recipient')),
      async onData(stream, { envelope }, answer) {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        received.push(await parseMail(Buffer.concat(await stream.toArray()), recipients));
        if (withheld) withheld.push(() => answer(null));
        else answer(verdict('message'));
        arrivals.dispatchEvent(new Event('mail'));
      },
    });
    // A client that hangs up or is killed is no fault of this server's.
    server.on('error', () => {});
    const listener = server.listen(port, '127.0.0.1');
    await once(listener, 'listening');
    ({ port } = listener.address() as AddressInfo);
  }

  await start();
  return {
    url: `smtp://127.0.0.1:${port}`,
    received,
    start,
    async next(address) {
      const isWanted = (mail: ReceivedMail) =>
        !taken.has(mail) && mail.recipients.some((to) => to.toLowerCase() === address.toLowerCase());
      for (;;) {
        const mail = received.find(isWanted);
        if (mail) {
          taken.add(mail);
          return mail;
        }
        await once(arrivals, 'mail');
      }
    },
    reject(responseCode, reason = 'Refused', stage = 'recipient') {
      refusal = { stage, error: Object.assign(new Error(reason), { responseCode }) };
    },
    stall() {
      withheld ??= [];
    },
    accept() {
      for (const answer of withheld ?? []) answer();
      refusal = null;
      withheld = null;
    },
    async stop() {
      const stopping = server;
      server = null;
      if (stopping) await new Promise<void>((resolve) => stopping.close(() => resolve()));
    },
  };
}
