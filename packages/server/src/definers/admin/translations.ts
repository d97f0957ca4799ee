import { invalidInput, Refusal } from '@parlour/protocol';
import { writeFile } from '../../system/i18n/file.ts';
import { type EditOutcome, type I18n, maxAddedLanguages } from '../../system/i18n/i18n.ts';
import { findWarnings, planImport } from '../../system/i18n/import.ts';
import { findProblem, type MessageEdit, summarise, type Translation, tidyEdit } from '../../system/i18n/translation.ts';
import { describeTag } from '../../system/i18n/translator.ts';
import type { AdminHandlers } from './handlers.ts';

const notFound = new Refusal('language_not_found');

function refusalOf(outcome: EditOutcome): Refusal<'language_not_found' | 'changed_meanwhile'> | null {
  if (outcome === 'stored') return null;
  return outcome === 'not_found' ? notFound : new Refusal(outcome);
}

/** A language is at the version of its latest change. */
function versionOf({ messages }: Translation): number {
  return Math.max(...messages.map(({ version }) => version));
}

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
      if (!translation) return notFound;
      return {
        language: translation.language,
        messages: [...translation.messages],
        imports: await i18n.imports(translation),
      };
    },

    'translation.set': async ({ language, ...typed }, { identity }) => {
      const translation = await i18n.find(language);
      if (!translation) return notFound;
      const edit = tidyEdit(typed);
      const problem = findProblem(translation, edit);
      if (problem) return invalidInput(problem.path, problem.message);
      return refusalOf(await i18n.edit(translation, [edit], { actor: identity.email })) ?? {};
    },

    'translation.change': async ({ language, edits: typed }, { identity }) => {
      const translation = await i18n.find(language);
      if (!translation) return notFound;
      const edits = new Map<string, MessageEdit>();
      for (const [index, given] of typed.entries()) {
        const edit = tidyEdit(given);
        const problem = edits.has(edit.key)
          ? { path: 'key', message: 'This key is given twice' }
          : findProblem(translation, edit);
        if (problem) return invalidInput(`edits.${index}.${problem.path}`, `${edit.key}: ${problem.message}`);
        edits.set(edit.key, edit);
      }
      return refusalOf(await i18n.edit(translation, [...edits.values()], { actor: identity.email })) ?? {};
    },

    'translation.export': async ({ language, format }) => {
      const translation = await i18n.find(language);
      if (!translation) return notFound;
      return { name: `parlour-${translation.language.code}.${format}`, text: writeFile(translation.messages, format) };
    },

    'translation.preview': async ({ language, file }) => {
      const translation = await i18n.find(language);
      if (!translation) return notFound;
      const plan = planImport(translation, Buffer.from(file, 'base64'));
      const warnings = findWarnings(translation, plan.changes, await i18n.load());
      return { ...plan, warnings, version: versionOf(translation) };
    },

    'translation.import': async ({ language, file, version: previewed }, { identity }) => {
      const translation = await i18n.find(language);
      if (!translation) return notFound;
      const { changes, problems } = planImport(translation, Buffer.from(file, 'base64'));
      if (problems.length > 0) {
        const causes = problems.slice(0, 10).map(({ line, message }) => (line ? `Line ${line}: ${message}` : message));
        return new Refusal('invalid_input', { problems: causes.map((message) => ({ path: 'file', message })) });
      }
      // A message that has changed since the preview is quoted at the preview's version, and so is refused.
      const seen = new Map(
        translation.messages.map(({ key, version }) => [key, previewed && Math.min(version, previewed)]),
      );
      const edits = changes.map(({ key, after }) => ({ key, text: after, version: seen.get(key) }));
      return (
        refusalOf(await i18n.edit(translation, edits, { actor: identity.email, isImport: true })) ?? {
          changed: edits.length,
        }
      );
    },

    'translation.undoImport': async ({ importId }, { identity }) =>
      (await i18n.undoImport(importId, identity.email)) ?? new Refusal('change_not_found'),
  };
}
