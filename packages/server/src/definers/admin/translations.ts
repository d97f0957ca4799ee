import { invalidInput, Refusal } from '@parlour/protocol';
import { writeFile } from '../../system/i18n/file.ts';
import { type I18n, maxAddedLanguages } from '../../system/i18n/i18n.ts';
import { planImport } from '../../system/i18n/import.ts';
import { checkEdit, summarise, tidy } from '../../system/i18n/translation.ts';
import { describeTag } from '../../system/i18n/translator.ts';
import type { AdminHandlers } from './handlers.ts';

const notFound = new Refusal('language_not_found');

export function translationHandlers(i18n: I18n): AdminHandlers<'language' | 'translation'> {
  return {
    'language.list': async () => ({ languages: (await i18n.load()).map(summarise) }),

    'language.add': async ({ code, name, direction }) => {
      const known = describeTag(code);
      if (!known) return invalidInput('code', 'Give a language tag, such as de or pt-BR');
      const language = { code: known.code, name: name ?? known.name, direction: direction ?? known.direction };
      const outcome = await i18n.add(language);
      if (outcome === 'too_many') return invalidInput('code', `At most ${maxAddedLanguages} languages can be added`);
      return outcome === 'exists' ? new Refusal('language_exists') : language;
    },

    'language.remove': async ({ code }) => {
      const translation = await i18n.find(code);
      if (translation?.isShipped) return invalidInput('code', 'A language that ships with Parlour cannot be removed');
      return translation && (await i18n.remove(translation)) ? {} : notFound;
    },

    'translation.list': async ({ language }) => {
      const translation = await i18n.find(language);
      return translation ? { language: translation.language, messages: [...translation.messages] } : notFound;
    },

    'translation.set': async ({ language, key, text: typed }, { identity }) => {
      const translation = await i18n.find(language);
      if (!translation) return notFound;
      if (!translation.messages.some((message) => message.key === key))
        return invalidInput('key', 'No message has this key');
      const text = typed === null ? null : tidy(typed);
      const problem = text === null ? null : checkEdit(key, text);
      if (problem) return invalidInput('text', problem);
      return (await i18n.edit(translation, new Map([[key, text]]), identity.email)) ? {} : notFound;
    },

    'translation.export': async ({ language, format }) => {
      const translation = await i18n.find(language);
      if (!translation) return notFound;
      return { name: `parlour-${translation.language.code}.${format}`, text: writeFile(translation.messages, format) };
    },

    'translation.preview': async ({ language, file }) => {
      const translation = await i18n.find(language);
      return translation ? planImport(translation.messages, Buffer.from(file, 'base64')) : notFound;
    },

    'translation.import': async ({ language, file }, { identity }) => {
      const translation = await i18n.find(language);
      if (!translation) return notFound;
      const { changes, problems } = planImport(translation.messages, Buffer.from(file, 'base64'));
      if (problems.length > 0) {
        const causes = problems.slice(0, 10).map(({ line, message }) => (line ? `Line ${line}: ${message}` : message));
        return new Refusal('invalid_input', { problems: causes.map((message) => ({ path: 'file', message })) });
      }
      const texts = new Map(changes.map(({ key, after }) => [key, after]));
      return (await i18n.edit(translation, texts, identity.email)) ? { changed: texts.size } : notFound;
    },
  };
}
