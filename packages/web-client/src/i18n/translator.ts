import { english, type MessageKey } from '@parlour/messages';
import { IntlMessageFormat } from 'intl-messageformat';
import { type ComponentChild, h } from 'preact';

/** The key of a game's message. Those come from the server, English included, so the compiler cannot check them. */
export type GameKey = string & { readonly ofGame: true };

type Messages = Readonly<Partial<Record<string, string>>>;

export interface Translator {
  readonly language: string;
  /** A key with no message is returned as it is. */
  t(key: MessageKey | GameKey, values?: Readonly<Record<string, string | number>>): string;
  has(key: string): key is GameKey;
  /** Like `t`, for messages whose values are elements. */
  rich(key: MessageKey, values: Readonly<Record<string, ComponentChild>>): ComponentChild;
  /** "Ann, Bo and Cy", each name isolated so that its direction cannot reorder the sentence round it. */
  names(names: readonly string[]): ComponentChild;
  /** One name as plain text, isolated where its direction may differ from the page's. */
  isolate(name: string): string;
}

interface Fallback {
  /** English that this page lacks: the games', and what an administrator has edited. */
  readonly fallbacks?: Messages;
  readonly direction?: 'ltr' | 'rtl';
}

const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export function createTranslator(
  language: string,
  catalogue: Messages,
  { fallbacks = {}, direction = 'ltr' }: Fallback = {},
): Translator {
  const compiled = new Map<string, IntlMessageFormat>();
  const list = new Intl.ListFormat(language);

  /** English on a right-to-left page is isolated, or its punctuation would change ends. */
  function compile(text: string, isTranslation: boolean): IntlMessageFormat {
    if (isTranslation) return new IntlMessageFormat(text, language);
    return new IntlMessageFormat(direction === 'rtl' ? `\u2066${text}\u2069` : text, 'en');
  }

  const sources: readonly Messages[] = [catalogue, fallbacks, english];
  const has = (key: string): key is GameKey => sources.some((source) => Object.hasOwn(source, key));

  function format(key: string, values?: Readonly<Record<string, ComponentChild>>): ComponentChild {
    for (const [place, source] of sources.entries()) {
      const text = Object.hasOwn(source, key) && source[key];
      if (!text) continue;
      try {
        const message = compiled.get(`${place} ${key}`) ?? compile(text, source === catalogue);
        compiled.set(`${place} ${key}`, message);
        return message.format<ComponentChild>(values);
      } catch (error) {
        // After an upgrade, a message may ask for a value that this page does not give.
        console.warn(key, error);
      }
    }
    return sources.some((source) => source[key] === '') ? '' : key;
  }

  const orErased = (name: string): string => name || String(format('player.erased'));

  return {
    language,
    t: (key, values) => String(format(key, values)),
    has,
    rich: format,
    names: (names) =>
      list
        .formatToParts(names.map(orErased))
        .map(({ type, value }) => (type === 'element' ? h('bdi', null, value) : value)),
    isolate: (name) =>
      direction === 'rtl' || rightToLeft.test(name) ? `\u2068${orErased(name)}\u2069` : orErased(name),
  };
}
