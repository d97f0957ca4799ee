import { isMessageKey, type MessageKey } from '@parlour/messages';
import { CommandError } from '@parlour/protocol/client';
import type { Translator } from './translator.ts';

/** A failure that the page found by itself, with the message that explains it. */
export class PageError extends Error {
  readonly key: MessageKey;

  constructor(key: MessageKey) {
    super(key);
    this.key = key;
  }
}

export function describeError({ t }: Translator, error: unknown): string {
  if (error instanceof PageError) return t(error.key);
  if (!(error instanceof CommandError)) return t('site.broken');
  if (error.details?.reason === 'network' || error.details?.reason === 'timeout') return t('site.unreachable');
  // Only the server knows what was wrong with an input, or what a code newer than this page means.
  if (error.code === 'invalid_input') return error.message;
  const key = [`illegal.${error.details?.reason}`, `error.${error.code}`].find(isMessageKey);
  return key ? t(key) : error.message;
}
