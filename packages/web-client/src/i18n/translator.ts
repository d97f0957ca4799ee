import { type Catalogue, english, type MessageKey } from '@parlour/messages';
import { IntlMessageFormat } from 'intl-messageformat';
import { type ComponentChild, h } from 'preact';

export interface Translator {
  t(key: MessageKey, values?: Readonly<Record<string, string | number>>): string;
  /** Like `t`, for messages whose values are elements. */
  rich(key: MessageKey, values: Readonly<Record<string, ComponentChild>>): ComponentChild;
  /** "Ann, Bo and Cy", each name isolated so that its direction cannot reorder the sentence round it. */
  names(names: readonly string[]): ComponentChild;
}

interface Fallback {
  /** English that an administrator has edited. */
  readonly fallbacks?: Catalogue;
  readonly direction?: 'ltr' | 'rtl';
}

export function createTranslator(
  language: string,
  catalogue: Catalogue,
  { fallbacks = {}, direction = 'ltr' }: Fallback = {},
): Translator {
  const compiled = new Map<MessageKey, IntlMessageFormat>();
  const list = new Intl.ListFormat(language);

  /** On a right-to-left page it is isolated, or its punctuation would change ends. */
  function inEnglish(text: string): IntlMessageFormat {
    return new IntlMessageFormat(direction === 'rtl' ? `\u2066${text}\u2069` : text, 'en');
  }

  function compile(key: MessageKey): IntlMessageFormat {
    const translation = catalogue[key];
    return translation ? new IntlMessageFormat(translation, language) : inEnglish(fallbacks[key] ?? english[key]);
  }

  function format(key: MessageKey, values?: Readonly<Record<string, ComponentChild>>): ComponentChild {
    try {
      const message = compiled.get(key) ?? compile(key);
      compiled.set(key, message);
      return message.format<ComponentChild>(values);
    } catch {
      // After an upgrade, a message may ask for a value that this page does not give.
      return inEnglish(english[key]).format<ComponentChild>(values);
    }
  }

  return {
    t: (key, values) => String(format(key, values)),
    rich: format,
    names: (names) =>
      list
        .formatToParts(names.map((name) => name || String(format('player.erased'))))
        .map(({ type, value }) => (type === 'element' ? h('bdi', null, value) : value)),
  };
}
