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

export function createTranslator(language: string, catalogue: Catalogue): Translator {
  const compiled = new Map<MessageKey, IntlMessageFormat>();
  const list = new Intl.ListFormat(language);

  function message(key: MessageKey): IntlMessageFormat {
    const translation = catalogue[key];
    const format =
      compiled.get(key) ?? new IntlMessageFormat(translation ?? english[key], translation ? language : 'en');
    compiled.set(key, format);
    return format;
  }

  return {
    t: (key, values) => String(message(key).format(values)),
    rich: (key, values) => message(key).format<ComponentChild>(values),
    names: (names) =>
      list.formatToParts(names).map(({ type, value }) => (type === 'element' ? h('bdi', null, value) : value)),
  };
}
