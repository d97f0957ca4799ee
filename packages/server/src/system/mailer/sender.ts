import { EventEmitter } from 'node:events';
import { type Database, DatabaseUnavailable } from '../../db/database.ts';
import type { ClaimedDraft, Procedures } from '../../db/schema/index.ts';
import type { Clock } from '../clock/clock.ts';
import type { ConstantReader } from '../constants/constant.ts';
import { hourMs } from '../durations.ts';
import type { Logger } from '../logger/logger.ts';
import { SingleFlight } from '../single-flight.ts';
import { isAddress } from './address.ts';
import { firstRetrySeconds, giveUpHours, longestRetrySeconds, parallelSends, timeoutSeconds } from './constants.ts';
import { storable } from './render.ts';
import type { SmtpNodes } from './smtp-nodes.ts';
import { type MailTransport, Undeliverable } from './transport.ts';

/** A claim outlasts its attempt by this, to leave time for recording the outcome. */
const claimMarginMs = 30_000;
const closingGraceMs = 2000;
const maxErrorLength = 500;

type Outcome = Procedures['mail.settle']['args'];

/** A server's refusal may quote the mail's links or its recipient, and neither belongs in a log. */
function describe(error: unknown, recipient: string): string {
  const message = storable(error instanceof Error ? error.message : String(error)).replace(
    /https?:\/\/\S+/gi,
    '[link]',
  );
  return (isAddress(recipient) ? message.replaceAll(recipient, '[recipient]') : message).slice(0, maxErrorLength);
}

/** Claims the mail that is due, delivers it, and records each outcome. */
export class Sender extends EventEmitter<{ delivery: [letterId: string] }> {
  /** Outcomes wait here while the database is away, so that an outage does not send a mail twice. */
  private readonly unrecorded = new Set<Outcome>();
  private readonly underWay = new Set<AbortController>();
  private readonly runs = new SingleFlight(async () => {
    while (!this.closed && (await this.sendBatch().catch((error) => this.logFailure(error))));
  });
  private closed = false;

  constructor(
    private readonly transport: MailTransport,
    private readonly smtpNodes: SmtpNodes | null,
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly constants: ConstantReader,
    private readonly logger: Logger,
  ) {
    super();
  }

  /** Sends all that is due, in the background. */
  wake(): void {
    void this.runs.run();
  }

  /** Gives mail that is on its way a moment to arrive, and hands the rest back to the queue. */
  async close(): Promise<void> {
    this.closed = true;
    const timer = setInterval(() => {
      for (const controller of this.underWay) controller.abort(new Error('The server was closing'));
    }, closingGraceMs);
    await this.runs.run();
    clearInterval(timer);
    this.transport.close?.();
  }

  /** True if more mail may be due. */
  private async sendBatch(): Promise<boolean> {
    for (const outcome of this.unrecorded) await this.record(outcome);
    // Taken first: mail that is queued later may be meant for a node with SMTP that has started since.
    const now = this.clock.now();
    await this.smtpNodes?.refresh();
    if (this.smtpNodes?.server) return false;
    const timeoutMs = this.constants.get(timeoutSeconds) * 1000;
    const limit = this.constants.get(parallelSends);
    const until = this.clock.now() + timeoutMs + claimMarginMs;
    const drafts = await this.database.call('mail.claim', { limit, until, now });
    await Promise.all(drafts.map((draft) => this.attempt(draft, timeoutMs).catch((error) => this.logFailure(error))));
    return drafts.length === limit;
  }

  private async attempt(draft: ClaimedDraft, timeoutMs: number): Promise<void> {
    const result = await this.deliver(draft, timeoutMs).then(
      () => ({ error: null, retryAt: null }),
      (cause: unknown) => this.planRetry(draft, cause),
    );
    await this.record({ id: draft.id, attempt: draft.attempt, ...result, now: this.clock.now() });
  }

  private async deliver(draft: ClaimedDraft, timeoutMs: number): Promise<void> {
    if (!isAddress(draft.recipient)) throw new Undeliverable('The recipient is not one email address');
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(new Error(`Timed out after ${timeoutMs / 1000} s`)), timeoutMs);
    this.underWay.add(controller);
    try {
      await this.transport.deliver(draft, controller.signal);
    } catch (error) {
      throw controller.signal.reason ?? error;
    } finally {
      clearTimeout(timer);
      this.underWay.delete(controller);
    }
  }

  private async record(outcome: Outcome): Promise<void> {
    this.unrecorded.add(outcome);
    await this.database.call('mail.settle', outcome);
    this.unrecorded.delete(outcome);
    if (outcome.error !== null || outcome.attempt > 1) this.emit('delivery', outcome.id);
  }

  private planRetry(draft: ClaimedDraft, cause: unknown): Pick<Outcome, 'error' | 'retryAt'> {
    const error = describe(cause, draft.recipient);
    const entry = { mailId: draft.id, template: draft.template, attempt: draft.attempt, reason: error };
    if (cause instanceof Undeliverable) {
      this.logger.warn(entry, 'A mail cannot reach its recipient');
      return { error, retryAt: null };
    }
    const retryAt = this.closed ? this.clock.now() : this.retryTime(draft, this.clock.now());
    if (retryAt === null) this.logger.error(entry, 'A mail was given up');
    else this.logger[draft.attempt === 1 ? 'warn' : 'debug'](entry, 'A mail was not sent, and will be tried again');
    return { error, retryAt };
  }

  private retryTime({ attempt, queuedAt }: ClaimedDraft, now: number): number | null {
    if (now - queuedAt >= this.constants.get(giveUpHours) * hourMs) return null;
    const seconds = Math.min(
      this.constants.get(firstRetrySeconds) * 2 ** (attempt - 1),
      this.constants.get(longestRetrySeconds),
    );
    return now + seconds * 1000;
  }

  private logFailure(error: unknown): void {
    // The ticker logs an outage, and wakes the sender again. Postgres's details could quote a mail.
    if (!(error instanceof DatabaseUnavailable)) this.logger.error({ reason: String(error) }, 'The outbox failed');
  }
}
