import { invalidInput, Refusal } from '@parlour/protocol';
import { summarise } from '../../system/i18n/edition.ts';
import { writeFile } from '../../system/i18n/files/file.ts';
import { planImport } from '../../system/i18n/import.ts';
import type { LiveI18n } from '../../system/i18n/load.ts';
import { checkEdit, tidy } from '../../system/i18n/message.ts';
import { maxAddedLanguages } from '../../system/i18n/store.ts';
import { describeTag } from '../../system/i18n/tag.ts';
import type { AdminHandlers } from './handlers.ts';

const notFound = new Refusal('language_not_found');

export function translationHandlers(parts: { readonly i18n: LiveI18n }): AdminHandlers<'language' | 'translation'> {
  return { ...languageHandlers(parts.i18n), ...messageHandlers(parts.i18n) };
}

function languageHandlers({ store }: LiveI18n): AdminHandlers<'language'> {
  return {
    'language.list': async () => ({ languages: (await store.read()).map(summarise) }),

    'language.add': async ({ code, name, direction }) => {
      const known = describeTag(code);
      if (!known) return invalidInput('code', 'Give a language tag, such as de or pt-BR');
      const language = { code: known.code, name: name ?? known.name, direction: direction ?? known.direction };
      const outcome = await store.add(language);
      if (outcome === 'too_many') return invalidInput('code', `At most ${maxAddedLanguages} languages can be added`);
      return outcome === 'exists' ? new Refusal('language_exists') : language;
    },

    'language.remove': async ({ code }) => {
      const edition = await store.find(code);
      if (edition?.isShipped) return invalidInput('code', 'A language that ships with Parlour cannot be removed');
      return edition && (await store.remove(edition)) ? {} : notFound;
    },
  };
}

function messageHandlers({ store }: LiveI18n): AdminHandlers<'translation'> {
  return {
    'translation.list': async ({ language }) => {
      const edition = await store.find(language);
      return edition ? { language: edition.language, messages: [...edition.messages] } : notFound;
    },

    'translation.set': async ({ language, key, text: typed }, { identity }) => {
      const edition = await store.find(language);
      if (!edition) return notFound;
      if (!edition.messages.some((message) => message.key === key))
        return invalidInput('key', 'No message has this key');
      const text = typed === null ? null : tidy(typed);
      const problem = text === null ? null : checkEdit(key, text);
      if (problem) return invalidInput('text', problem);
      return (await store.edit(edition, new Map([[key, text]]), identity.email)) ? {} : notFound;
    },

    'translation.export': async ({ language, format }) => {
      const edition = await store.find(language);
      if (!edition) return notFound;
      return { name: `parlour-${edition.language.code}.${format}`, text: writeFile(edition.messages, format) };
    },

    'translation.preview': async ({ language, file }) => {
      const edition = await store.find(language);
      return edition ? planImport(edition.messages, Buffer.from(file, 'base64')) : notFound;
    },

    'translation.import': async ({ language, file }, { identity }) => {
      const edition = await store.find(language);
      if (!edition) return notFound;
      const { changes, problems } = planImport(edition.messages, Buffer.from(file, 'base64'));
      if (problems.length > 0) {
        const causes = problems.slice(0, 10).map(({ line, message }) => (line ? `Line ${line}: ${message}` : message));
        return new Refusal('invalid_input', { problems: causes.map((message) => ({ path: 'file', message })) });
      }
      const texts = new Map(changes.map(({ key, after }) => [key, after]));
      return (await store.edit(edition, texts, identity.email)) ? { changed: texts.size } : notFound;
    },
  };
}
