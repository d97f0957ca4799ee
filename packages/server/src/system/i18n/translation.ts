import { checkMessage, english, isMessageKey, shippedLanguages, withSiteName } from '@parlour/messages';
import type { Views } from '../../db/schema/index.ts';
import { areKin, baseOf, defaultLanguage, findNearest, type Language } from './translator.ts';

type Edit = Views['i18n.edits'];
type Texts = Readonly<Record<string, string>>;
/** The games' own messages, by language. */
export type GameTexts = Readonly<Record<string, Texts>>;

/** A longer text is too long for a message in any form, and normalising a run of accents takes quadratic time. */
const maxNormalisedLength = 16_000;

export interface Message {
  readonly key: string;
  /** With its own edit, if it has one. */
  readonly english: string;
  /** What is served. Null where it is missing. */
  readonly text: string | null;
  /** What stands in while it is missing, from the nearest kindred language that has it. Null for the English. */
  readonly inherited: string | null;
  readonly version: number;
  readonly shipped: string | null;
  /** One with a problem is kept, but not served. */
  readonly edit: (Omit<Edit, 'language' | 'key'> & { readonly problem: string | null }) | null;
}

/** A language as this server has it: what was shipped, with the administrators' edits. */
export interface Translation {
  readonly language: Language;
  readonly isShipped: boolean;
  /** One for every English key. */
  readonly messages: readonly Message[];
  /** The English without edits, by key. */
  readonly originals: ReadonlyMap<string, string>;
}

export interface Served {
  readonly language: Language;
  readonly messages: Texts;
  readonly fallbacks: Texts;
}

/** The default language comes first. An added language that a release has since shipped keeps its edits. */
export function makeTranslations(
  added: readonly Language[],
  edits: readonly Edit[],
  versions: readonly Views['i18n.versions'][] = [],
  gameTexts: GameTexts = {},
): [Translation, ...Translation[]] {
  const editsById = new Map(edits.map(({ language, key, ...edit }) => [`${language} ${key}`, edit]));
  const versionsById = new Map(versions.map(({ language, key, version }) => [`${language} ${key}`, version]));
  const withGames = (language: Language & { messages?: Texts }): Language & { messages: Texts } => ({
    ...language,
    messages: { ...language.messages, ...gameTexts[baseOf(language.code)], ...gameTexts[language.code] },
  });
  const first = withGames(shippedLanguages[0]);
  const offered = [
    first,
    ...[...shippedLanguages.slice(1), ...added.filter(({ code }) => !isShipped(code))].map(withGames),
  ];
  const originals = new Map(Object.entries(first.messages));

  function merge(
    code: string,
    key: string,
    shipped: string | null,
  ): Pick<Message, 'key' | 'text' | 'shipped' | 'edit'> {
    const stored = editsById.get(`${code} ${key}`);
    const edit = stored ? { ...stored, problem: checkEdit(originals, key, stored.text) } : null;
    return { key, text: edit && !edit.problem ? edit.text : shipped, shipped, edit };
  }

  const inEnglish = [...originals].map(([key, text]) => ({
    key,
    english: merge(defaultLanguage, key, text).text ?? text,
  }));

  function inherit(key: string, kin: typeof offered): string | null {
    for (const { code, messages } of kin) {
      const { text } = merge(code, key, messages[key] ?? null);
      if (text !== null) return text;
    }
    return null;
  }

  function makeTranslation({ messages: shipped, ...language }: typeof first): Translation {
    const kin = findKin(language.code, offered);
    const messages = inEnglish.map(({ key, english }) => ({
      english,
      ...merge(language.code, key, shipped[key] ?? null),
      inherited: inherit(key, kin),
      version: versionsById.get(`${language.code} ${key}`) ?? 0,
    }));
    return { language, isShipped: isShipped(language.code), messages, originals };
  }

  return [makeTranslation(first), ...offered.slice(1).map(makeTranslation)];
}

/** The other forms of a language, the nearest first. The list ends before English, which lacks no message. */
function findKin<Offer extends Language>(code: string, offered: readonly Offer[]): Offer[] {
  const others = offered.filter((other) => other.code !== code && areKin(other.code, code));
  const nearestCode = findNearest(
    [code],
    others.map((other) => other.code),
  );
  const nearest = others.find((other) => other.code === nearestCode);
  if (!nearest || code === defaultLanguage || nearest.code === defaultLanguage) return [];
  return [
    nearest,
    ...findKin(
      code,
      others.filter((other) => other !== nearest),
    ),
  ];
}

export function isShipped(code: string): boolean {
  return shippedLanguages.some((language) => language.code === code);
}

/** Under the site's name. If `sparse`, without the texts that a client has already, as the shipped English. */
export function serve({ language, messages: all }: Translation, sparse: boolean, siteName: string | null): Served {
  const known: Texts = sparse ? english : {};
  const messages: Record<string, string> = {};
  const fallbacks: Record<string, string> = {};
  for (const { key, text: own, inherited, english: original } of all) {
    const translated = own ?? inherited;
    const text = withSiteName(key, translated ?? original, isMessageKey(key) ? siteName : null);
    if (translated === null && text !== known[key]) fallbacks[key] = text;
    if (translated !== null && (language.code !== defaultLanguage || text !== known[key])) messages[key] = text;
  }
  return { language, messages, fallbacks };
}

type Summary = Language & Record<'total' | 'missing' | 'edited' | 'outdated', number> & { isShipped: boolean };

export function summarise({ language, isShipped, messages }: Translation): Summary {
  return {
    ...language,
    isShipped,
    total: messages.length,
    missing: messages.filter(({ text }) => text === null).length,
    edited: messages.filter(({ edit }) => edit).length,
    outdated: messages.filter(({ edit }) => edit?.problem).length,
  };
}

/** The one form in which a message is stored, whichever keyboard or file it came from. No-break spaces stay. */
export function tidy(text: string): string {
  const lines = text.replace(/\r\n?/g, '\n');
  const start = lines.search(/[^ \t\n]/);
  let end = lines.length;
  while (end > 0 && ' \t\n'.includes(lines.charAt(end - 1))) end -= 1;
  const trimmed = lines.slice(start, end);
  return trimmed.length > maxNormalisedLength ? trimmed : trimmed.normalize();
}

/** Why this text cannot be served for the key, or null. It may use only the placeholders of the shipped English. */
export function checkEdit(originals: Translation['originals'], key: string, text: string): string | null {
  const original = originals.get(key);
  return original === undefined ? 'No message has this key' : checkMessage(text, original);
}

export interface MessageEdit {
  readonly key: string;
  /** Null drops the edit. */
  readonly text: string | null;
  /** The version that the editor saw, if it matters. */
  readonly version?: number;
}

export function tidyEdit(edit: MessageEdit): MessageEdit {
  return { ...edit, text: edit.text === null ? null : tidy(edit.text) };
}

export function findProblem(
  { originals }: Translation,
  { key, text }: MessageEdit,
): { path: string; message: string } | null {
  if (!originals.has(key)) return { path: 'key', message: 'No message has this key' };
  const message = text === null ? null : checkEdit(originals, key, text);
  return message === null ? null : { path: 'text', message };
}
