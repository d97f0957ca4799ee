import { type Catalogue, english, type MessageKey, shippedLanguages } from '@parlour/messages';
import { IntlMessageFormat } from 'intl-messageformat';

export const defaultLanguage = 'en';
/** Browsers send a handful of languages. The rest of a longer header is not read. */
const maxHeaderLength = 512;

export interface Language {
  readonly code: string;
  /** In that language. */
  readonly name: string;
  readonly direction: 'ltr' | 'rtl';
}

interface Translation extends Language {
  readonly messages: Catalogue;
}

type Values = Readonly<Record<string, string | number>>;

export interface I18n {
  languages(): Language[];
  /** The code of the language that best suits an Accept-Language header. */
  negotiate(acceptLanguage: string | null | undefined): string;
  /** Plain text, in English if the language or its message is missing. */
  translate(language: string | null, key: MessageKey, values?: Values): string;
}

/** The header's tags, the most wanted first. */
function parseAcceptLanguage(header: string): string[] {
  return header
    .slice(0, maxHeaderLength)
    .split(',')
    .map((part) => {
      const [tag = '', quality = '1'] = part.split(/;\s*q=/i);
      return { tag: tag.trim(), quality: Number(quality) };
    })
    .filter(({ quality }) => quality > 0)
    .sort((a, b) => b.quality - a.quality)
    .map(({ tag }) => tag);
}

/** Speaks a fixed set of languages, whose messages are known to be sound. */
export function createI18n(all: readonly Translation[] = shippedLanguages): I18n {
  const byCode = new Map<string, Translation>(all.map((translation) => [translation.code.toLowerCase(), translation]));
  const compiled = new Map<string, IntlMessageFormat>();

  /** Tries `zh-hant-tw`, then `zh-hant`, then `zh`. */
  function lookUp(tag: string): Translation | undefined {
    const parent = tag.lastIndexOf('-');
    return byCode.get(tag.toLowerCase()) ?? (parent > 0 ? lookUp(tag.slice(0, parent)) : undefined);
  }

  function format(code: string, message: string, values: Values | undefined): string {
    const id = `${code} ${message}`;
    const formatter = compiled.get(id) ?? new IntlMessageFormat(message, code, undefined, { ignoreTag: true });
    compiled.set(id, formatter);
    return String(formatter.format(values));
  }

  return {
    languages(): Language[] {
      return all.map(({ code, name, direction }) => ({ code, name, direction }));
    },

    negotiate(acceptLanguage: string | null | undefined): string {
      const offers = parseAcceptLanguage(acceptLanguage ?? '').map(lookUp);
      return offers.find((offer) => offer !== undefined)?.code ?? defaultLanguage;
    },

    translate(language: string | null, key: MessageKey, values?: Values): string {
      const translation = lookUp(language ?? defaultLanguage);
      const message = translation?.messages[key];
      if (translation && message) return format(translation.code, message, values);
      return format(defaultLanguage, byCode.get(defaultLanguage)?.messages[key] ?? english[key], values);
    },
  };
}
