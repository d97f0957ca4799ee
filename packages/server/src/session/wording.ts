import type { ErrorBody, Refusal } from '@parlour/protocol';
import type { Translator } from './dependencies.ts';

/** Puts a refusal into the caller's language. The fields at fault, which programmers read, stay in English. */
export function wordRefusal(i18n: Translator, language: string, { code, details }: Refusal): ErrorBody {
  const causes = details?.problems?.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  const message = i18n.translate(language, `error.${code}`, { problem: causes?.join('; ') ?? code });
  return details ? { code, message, details } : { code, message };
}
