import { invalidInput, Refusal } from '@parlour/protocol';
import type { I18n } from '../../system/i18n/i18n.ts';
import { isAddress } from '../../system/mailer/address.ts';
import type { Mailer } from '../../system/mailer/mailer.ts';
import type { Letter } from '../../system/mailer/template.ts';
import type { AdminHandlers } from './handlers.ts';

type Sample = Omit<Letter, 'to'> | Refusal<'invalid_input' | 'language_not_found'>;

export function mailHandlers(mailer: Mailer, i18n: I18n): AdminHandlers<'mail'> {
  function sampleOf(name: string, language: string | null = null): Sample {
    const template = mailer.templates.find((known) => known.name === name);
    if (!template) return invalidInput('template', 'There is no such template');
    if (language !== null && !i18n.languages().some(({ code }) => code === language)) {
      return new Refusal('language_not_found');
    }
    return { template, language, values: template.sample };
  }

  return {
    'mail.status': async () => {
      const { hasSmtp, destination, from } = mailer;
      return { hasSmtp, destination, from, ...(await mailer.pending()) };
    },
    'mail.list': (query) => mailer.list(query),
    'mail.retry': async ({ id = null }) => {
      const retried = await mailer.retry(id);
      return id !== null && retried === 0 ? new Refusal('mail_not_found') : { retried };
    },
    'mail.templates': () => ({
      templates: mailer.templates.map(({ name, description }) => ({ name, description })),
      languages: i18n.languages().map(({ code, name }) => ({ code, name })),
    }),
    'mail.preview': ({ template, language }) => {
      const sample = sampleOf(template, language);
      return sample instanceof Refusal ? sample : mailer.preview(sample);
    },
    'mail.test': async ({ to, template, language }) => {
      if (!isAddress(to)) return invalidInput('to', 'Expected one email address, such as ada@example.org');
      const sample = sampleOf(template, language);
      if (sample instanceof Refusal) return sample;
      await mailer.send({ ...sample, to });
      return {};
    },
  };
}
