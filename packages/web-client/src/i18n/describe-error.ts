import { isMessageKey, type MessageKey } from '@parlour/messages';
import { CommandError } from '@parlour/protocol/client';
import type { GameKey, Translator } from './translator.ts';

/** A failure that the page found by itself, with the message that explains it. */
export class PageError extends Error {
  readonly key: MessageKey | GameKey;

  constructor(key: MessageKey | GameKey) {
    super(key);
    this.key = key;
  }
}

/** By the `reason` of a `rate_limited`. A message may use `limit` and `minutes`. */
const limits: Readonly<Record<string, MessageKey>> = {
  live_matches: 'limit.liveMatches',
  open_rooms: 'room.tooMany',
  watches: 'limit.watches',
  sockets_per_player: 'limit.tabs',
  sockets_per_address: 'limit.connections',
  wrong_codes: 'limit.wrongCodes',
  registrations: 'limit.registrations',
  reactions: 'limit.reactions',
  chat: 'limit.chat',
  guesses: 'account.tooManyGuesses',
  mails: 'account.tooManyMails',
  changes: 'account.tooOften',
  downloads: 'account.tooOften',
};

export function isUnreachable(error: unknown): boolean {
  return error instanceof CommandError && ['network', 'timeout'].includes(error.details?.reason ?? '');
}

/** A private server has refused someone who has no account. */
export function needsAccount(error: unknown): boolean {
  return (
    error instanceof CommandError &&
    ['private', 'code'].includes(error.details?.reason ?? '') &&
    error.code === 'forbidden'
  );
}

function describeLimit(t: Translator['t'], { details }: CommandError): string {
  const { reason = '', limit = 0, retryAfterMs = 0 } = details ?? {};
  const minutes = Math.max(1, Math.ceil(retryAfterMs / 60_000));
  return t(limits[reason] ?? (minutes > 1 ? 'limit.other' : 'error.rate_limited'), { limit, minutes });
}

export function describeError({ t }: Translator, error: unknown): string {
  if (error instanceof PageError) return t(error.key);
  if (!(error instanceof CommandError)) return t('site.broken');
  if (isUnreachable(error)) return t('site.unreachable');
  if (needsAccount(error)) return t('access.text');
  if (error.code === 'rate_limited') return describeLimit(t, error);
  const request = error.code === 'internal' && error.details?.request;
  if (request) return `${t('error.internal')} ${t('site.requestId', { request: String(request) })}`;
  // Only the server knows what was wrong with an input, or what a code newer than this page means.
  if (error.code === 'invalid_input') return error.message;
  const key = `error.${error.code}`;
  return isMessageKey(key) ? t(key) : error.message;
}

/** The error to show for a refused move: the game's message for the reason, or the reason itself if it is a sentence. */
export function explainRefusal({ has }: Translator, error: unknown, messagePrefix: string): unknown {
  if (!(error instanceof CommandError)) return error;
  if (error.code === 'maintenance') return new PageError('maintenance.moveRefused');
  if (error.code !== 'illegal_move') return error;
  const { reason = '' } = error.details ?? {};
  const key = `${messagePrefix}illegal.${reason}`;
  if (has(key)) return new PageError(key);
  return reason.includes(' ') ? new PageError(reason as GameKey) : error;
}
