import type { I18n } from '../i18n/i18n.ts';
import type { Words } from './layout.ts';
import type { Letter } from './template.ts';

export type Translator = Pick<I18n, 'translate' | 'negotiate' | 'languages'>;
type MessageKey = Parameters<I18n['translate']>[1];

/** Puts a letter into the words of its language, or of the default one if that is no longer offered. */
export function wordLetter(i18n: Translator, letter: Omit<Letter, 'to'>): Words {
  const { template, values, unsubscribeUrl } = letter;
  const language = i18n.negotiate(letter.language);
  const offered = i18n.languages().find(({ code }) => code === language);

  function say(key: MessageKey): string {
    return storable(i18n.translate(language, key, values));
  }

  function part(name: 'subject' | 'body' | 'action'): string {
    return say(`mail.${template.name}.${name}` as MessageKey);
  }

  return {
    language,
    direction: offered?.direction ?? 'ltr',
    subject: part('subject').replace(/\s+/g, ' ').trim(),
    paragraphs: part('body')
      .trim()
      .split(/\n\s*\n/),
    action:
      values.link === undefined
        ? null
        : { label: part('action'), url: webAddress(String(values.link)), help: say('mail.linkHelp') },
    footer: say('mail.footer'),
    unsubscribe: unsubscribeUrl ? { label: say('mail.unsubscribe'), url: webAddress(unsubscribeUrl) } : null,
  };
}

/** Without control characters or half of a surrogate pair. Postgres would refuse some, and undo the mail's cause. */
export function storable(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, '');
}

function webAddress(text: string): string {
  // The error leaves the link out, since it would be logged.
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new Error('A link in a mail must be a whole web address');
  return new URL(text).href;
}
