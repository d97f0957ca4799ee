import { match } from '@formatjs/intl-localematcher';
import { type Catalogue, english, type MessageKey, shippedLanguages } from '@parlour/messages';
import { IntlMessageFormat } from 'intl-messageformat';

export const defaultLanguage = 'en';
/** Browsers send a handful of languages. The rest of a longer header is not read. */
const maxHeaderLength = 512;
const maxTags = 12;
const maxRememberedHeaders = 1000;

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
    .split(',')
    .map((part) => {
      const [tag = '', quality = '1'] = part.split(/;\s*q=/i);
      return { tag: tag.trim(), quality: Number(quality) };
    })
    .filter(({ quality }) => quality > 0)
    .sort((a, b) => b.quality - a.quality)
    .slice(0, maxTags)
    .flatMap(({ tag }) => parseTag(tag)?.baseName ?? []);
}

function parseTag(tag: string): Intl.Locale | null {
  if (!/^[a-z]{2,3}(-|$)/i.test(tag)) return null;
  try {
    return new Intl.Locale(tag);
  } catch {
    return null;
  }
}

export function baseOf(code: string): string {
  return code.replace(/-.*/, '');
}

/** Whether two tags are forms of one language, as `pt-BR` and `pt-PT` are. */
export function areKin(code: string, other: string): boolean {
  return baseOf(code) === baseOf(other);
}

/** The offered tag that is nearest to the wanted ones, if any is near. */
export function findNearest(wanted: readonly string[], offered: readonly string[]): string | undefined {
  // The matcher alone would give a reader of `zh-TW` English rather than `zh`.
  const nearest = match(
    wanted.flatMap((tag) => [tag, baseOf(tag)]),
    offered,
    'und',
  );
  return offered.find((code) => code === nearest);
}

/** Formats messages in a fixed set of languages. The messages must have been checked. */
export class Translator {
  private readonly byCode: ReadonlyMap<string, Messages>;
  private readonly compiled = new Map<string, IntlMessageFormat>();
  /** Languages by header, since every request asks. */
  private readonly negotiated = new Map<string, string>();

  constructor(all: readonly Messages[] = shippedLanguages) {
    this.byCode = new Map(all.map((language) => [language.code, language]));
  }

  languages(): Language[] {
    return [...this.byCode.values()].map(({ code, name, direction }) => ({ code, name, direction }));
  }

  /** The code of the language that best suits an Accept-Language header. */
  negotiate(acceptLanguage: string | null | undefined): string {
    const header = (acceptLanguage ?? '').slice(0, maxHeaderLength);
    const known = this.negotiated.get(header);
    if (known) return known;
    const code = findNearest(parseAcceptLanguage(header), [...this.byCode.keys()]) ?? defaultLanguage;
    if (this.negotiated.size === maxRememberedHeaders) this.negotiated.clear();
    this.negotiated.set(header, code);
    return code;
  }

  /** Plain text in the nearest language, or in English if that lacks the message. */
  translate(code: string | null, key: MessageKey, values?: Values): string {
    const language = this.byCode.get(this.negotiate(code));
    const message = language?.messages[key];
    if (language && message) return this.format(language.code, message, values);
    return this.format(defaultLanguage, this.byCode.get(defaultLanguage)?.messages[key] ?? english[key], values);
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
  const locale = parseTag(tag.replaceAll('_', '-'));
  if (!locale) return null;
  const code = locale.baseName;
  const name = new Intl.DisplayNames([code, 'en'], { type: 'language' }).of(code) ?? code;
  return {
    code,
    name: name.replace(/^./u, (initial) => initial.toLocaleUpperCase(code)),
    direction: rightToLeftScripts.includes(locale.maximize().script ?? '') ? 'rtl' : 'ltr',
  };
}
