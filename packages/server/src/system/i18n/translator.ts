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

type Messages = Language & { readonly messages: Catalogue };
export type Values = Readonly<Record<string, string | number>>;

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

/** Formats messages in a fixed set of languages. The messages must have been checked. */
export class Translator {
  private readonly byCode: ReadonlyMap<string, Messages>;
  private readonly compiled = new Map<string, IntlMessageFormat>();

  constructor(all: readonly Messages[] = shippedLanguages) {
    this.byCode = new Map(all.map((language) => [language.code.toLowerCase(), language]));
  }

  languages(): Language[] {
    return [...this.byCode.values()].map(({ code, name, direction }) => ({ code, name, direction }));
  }

  /** The code of the language that best suits an Accept-Language header. */
  negotiate(acceptLanguage: string | null | undefined): string {
    const offers = parseAcceptLanguage(acceptLanguage ?? '').map((tag) => this.lookUp(tag));
    return offers.find((offer) => offer !== undefined)?.code ?? defaultLanguage;
  }

  /** Plain text, in English if the language or its message is missing. */
  translate(code: string | null, key: MessageKey, values?: Values): string {
    const language = this.lookUp(code ?? defaultLanguage);
    const message = language?.messages[key];
    if (language && message) return this.format(language.code, message, values);
    return this.format(defaultLanguage, this.byCode.get(defaultLanguage)?.messages[key] ?? english[key], values);
  }

  /** Tries `zh-hant-tw`, then `zh-hant`, then `zh`. */
  private lookUp(tag: string): Messages | undefined {
    const parent = tag.lastIndexOf('-');
    return this.byCode.get(tag.toLowerCase()) ?? (parent > 0 ? this.lookUp(tag.slice(0, parent)) : undefined);
  }

  private format(code: string, message: string, values: Values | undefined): string {
    const id = `${code} ${message}`;
    const formatter = this.compiled.get(id) ?? new IntlMessageFormat(message, code, undefined, { ignoreTag: true });
    this.compiled.set(id, formatter);
    return String(formatter.format(values));
  }
}

const rightToLeftScripts = ['Adlm', 'Arab', 'Hebr', 'Mand', 'Nkoo', 'Rohg', 'Samr', 'Syrc', 'Thaa'];

/** The language that a tag such as `pt_br` stands for, or null if it is no tag. */
export function describeTag(tag: string): Language | null {
  const hyphenated = tag.replaceAll('_', '-');
  if (!/^[a-z]{2,3}(-|$)/i.test(hyphenated)) return null;
  try {
    const locale = new Intl.Locale(hyphenated);
    const code = locale.baseName;
    const name = new Intl.DisplayNames([code, 'en'], { type: 'language' }).of(code) ?? code;
    return {
      code,
      name: name.replace(/^./u, (initial) => initial.toLocaleUpperCase(code)),
      direction: rightToLeftScripts.includes(locale.maximize().script ?? '') ? 'rtl' : 'ltr',
    };
  } catch {
    return null;
  }
}
