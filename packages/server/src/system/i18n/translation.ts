import { checkMessage, english, isMessageKey, shippedLanguages } from '@parlour/messages';
import type { Views } from '../../db/schema/index.ts';
import { defaultLanguage, type Language } from './translator.ts';

type Edit = Views['i18n.edits'];
type Texts = Readonly<Record<string, string>>;

export interface Message {
  readonly key: string;
  /** With its own edit, if it has one. */
  readonly english: string;
  /** What is served. Null where the English is served instead. */
  readonly text: string | null;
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
}

export interface Served {
  readonly language: Language;
  readonly messages: Texts;
  readonly fallbacks: Texts;
}

/** The default language comes first. An added language that a release has since shipped keeps its edits. */
export function makeTranslations(added: readonly Language[], edits: readonly Edit[]): [Translation, ...Translation[]] {
  const editsById = new Map(edits.map(({ language, key, ...edit }) => [`${language} ${key}`, edit]));

  function merge(code: string, key: string, shipped: string | null): Omit<Message, 'english'> {
    const stored = editsById.get(`${code} ${key}`);
    const edit = stored ? { ...stored, problem: checkEdit(key, stored.text) } : null;
    return { key, text: edit && !edit.problem ? edit.text : shipped, shipped, edit };
  }

  const originals = Object.entries(english).map(([key, text]) => ({
    key,
    english: merge(defaultLanguage, key, text).text ?? text,
  }));

  function makeTranslation({ messages: shipped, ...language }: Language & { messages?: Texts }): Translation {
    const messages = originals.map(({ key, english }) => ({
      english,
      ...merge(language.code, key, shipped?.[key] ?? null),
    }));
    return { language, isShipped: shipped !== undefined, messages };
  }

  const [first, ...others] = shippedLanguages;
  return [makeTranslation(first), ...[...others, ...added.filter(({ code }) => !isShipped(code))].map(makeTranslation)];
}

export function isShipped(code: string): boolean {
  return shippedLanguages.some((language) => language.code === code);
}

/** If `sparse`, without the texts that a client has already, as the shipped English. */
export function serve({ language, messages: all }: Translation, sparse: boolean): Served {
  const known: Texts = sparse ? english : {};
  const messages: Record<string, string> = {};
  const fallbacks: Record<string, string> = {};
  for (const { key, text, english: original } of all) {
    if (text === null && original !== known[key]) fallbacks[key] = original;
    if (text !== null && (language.code !== defaultLanguage || text !== known[key])) messages[key] = text;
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
  const lines = text.replace(/\r\n?/g, '\n').normalize();
  const start = lines.search(/[^ \t\n]/);
  let end = lines.length;
  while (end > 0 && ' \t\n'.includes(lines.charAt(end - 1))) end -= 1;
  return lines.slice(start, end);
}

/** Why this text cannot be served for the key, or null. It may use only the placeholders of the shipped English. */
export function checkEdit(key: string, text: string): string | null {
  return isMessageKey(key) ? checkMessage(text, english[key]) : 'No message has this key';
}
