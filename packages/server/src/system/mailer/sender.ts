import { type Database, DatabaseUnavailable } from '../../db/database.ts';
import type { ClaimedDraft, Procedures } from '../../db/schema/index.ts';
import type { Clock } from '../clock/clock.ts';
import type { ConstantReader } from '../constants/constant.ts';
import type { Logger } from '../logger/logger.ts';
import { isAddress } from './address.ts';
import { type Carrier, Undeliverable } from './carrier.ts';
import { firstRetrySeconds, giveUpHours, longestRetrySeconds, parallelSends, timeoutSeconds } from './constants.ts';
import { storable } from './wording.ts';

/** A claim outlasts its attempt by this, to leave time for recording the outcome. */
const claimMarginMs = 30_000;
const closingGraceMs = 2000;
const maxErrorLength = 500;

type Outcome = Procedures['mail.settle']['args'];

interface Dependencies {
  readonly database: Pick<Database, 'call'>;
  readonly carrier: Carrier;
  readonly clock: Clock;
  readonly constants: ConstantReader;
  readonly logger: Logger;
}

export interface Sender {
  /** Sends all that is due, in the background. */
  wake(): void;
  /** Gives mail that is on its way a moment to arrive, and hands the rest back to the queue. */
  close(): Promise<void>;
}

/** A server's refusal may quote the mail's links or its recipient, and neither belongs in a log. */
function describe(error: unknown, recipient: string): string {
  const message = storable(error instanceof Error ? error.message : String(error)).replace(
    /https?:\/\/\S+/gi,
    '[link]',
  );
  return (isAddress(recipient) ? message.replaceAll(recipient, '[recipient]') : message).slice(0, maxErrorLength);
}

export function createSender({ database, carrier, clock, constants, logger }: Dependencies): Sender {
  /** Outcomes wait here while the database is away, so that an outage does not send a mail twice. */
  const unrecorded = new Set<Outcome>();
  const underWay = new Set<AbortController>();
  let running: Promise<void> | null = null;
  let woken = false;
  let closed = false;

  function retryTime({ attempt, queuedAt }: ClaimedDraft, now: number): number | null {
    if (now - queuedAt >= constants.get(giveUpHours) * 3_600_000) return null;
    const seconds = Math.min(constants.get(firstRetrySeconds) * 2 ** (attempt - 1), constants.get(longestRetrySeconds));
    return now + seconds * 1000;
  }

  function failure(draft: ClaimedDraft, cause: unknown): Pick<Outcome, 'error' | 'retryAt'> {
    const error = describe(cause, draft.recipient);
    const entry = { mailId: draft.id, template: draft.template, attempt: draft.attempt, reason: error };
    if (cause instanceof Undeliverable) {
      logger.warn(entry, 'A mail cannot reach its recipient');
      return { error, retryAt: null };
    }
    const retryAt = closed ? clock.now() : retryTime(draft, clock.now());
    if (retryAt === null) logger.error(entry, 'A mail was given up');
    else logger[draft.attempt === 1 ? 'warn' : 'debug'](entry, 'A mail was not sent, and will be tried again');
    return { error, retryAt };
  }

  async function deliver(draft: ClaimedDraft, timeoutMs: number): Promise<void> {
    if (!isAddress(draft.recipient)) throw new Undeliverable('The recipient is not one email address');
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(new Error(`Timed out after ${timeoutMs / 1000} s`)), timeoutMs);
    underWay.add(controller);
    try {
      await carrier.deliver(draft, controller.signal);
    } catch (error) {
      throw controller.signal.reason ?? error;
    } finally {
      clearTimeout(timer);
      underWay.delete(controller);
    }
  }

  async function record(outcome: Outcome): Promise<void> {
    unrecorded.add(outcome);
    await database.call('mail.settle', outcome);
    unrecorded.delete(outcome);
  }

  async function attempt(draft: ClaimedDraft, timeoutMs: number): Promise<void> {
    const result = await deliver(draft, timeoutMs).then(
      () => ({ error: null, retryAt: null }),
      (cause: unknown) => failure(draft, cause),
    );
    await record({ id: draft.id, attempt: draft.attempt, ...result, now: clock.now() });
  }

  async function sendBatch(): Promise<void> {
    for (const outcome of unrecorded) await record(outcome);
    const now = clock.now();
    const timeoutMs = constants.get(timeoutSeconds) * 1000;
    const limit = constants.get(parallelSends);
    const drafts = await database.call('mail.claim', { limit, until: now + timeoutMs + claimMarginMs, now });
    await Promise.all(drafts.map((draft) => attempt(draft, timeoutMs).catch(report)));
    if (drafts.length === limit) woken = true;
  }

  function report(error: unknown): void {
    // The ticker tells of an outage, and wakes this again. Postgres's details could quote a mail, so they are left out.
    if (!(error instanceof DatabaseUnavailable)) logger.error({ reason: String(error) }, 'The outbox failed');
  }

  async function run(): Promise<void> {
    while (woken && !closed) {
      woken = false;
      await sendBatch().catch(report);
    }
    running = null;
  }

  return {
    wake(): void {
      woken = true;
      if (!closed) running ??= run();
    },

    async close(): Promise<void> {
      closed = true;
      const timer = setInterval(() => {
        for (const controller of underWay) controller.abort(new Error('The server was closing'));
      }, closingGraceMs);
      await running;
      clearInterval(timer);
      carrier.close?.();
    },
  };
}
