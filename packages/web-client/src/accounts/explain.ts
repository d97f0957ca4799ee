import type { MessageKey } from '@parlour/messages';
import { CommandError } from '@parlour/protocol/client';
import { describeError, PageError } from '../i18n/describe-error.ts';
import type { Translator } from '../i18n/translator.ts';

interface Explanation {
  readonly text: string;
  /** The name of the field to mend. */
  readonly field?: string;
}

const invalid: Readonly<Record<string, MessageKey>> = {
  email: 'account.invalidEmail',
  password: 'account.invalidPassword',
  name: 'name.invalid',
};

/** By the `reason` of a `forbidden`. */
const unregistrable: Readonly<Record<string, MessageKey>> = {
  registration: 'access.byInvitation',
  unconfirmed: 'access.byInvitation',
  invitation: 'access.invitationGone',
  passwords_off: 'oidc.passwordsOff',
  no_new_accounts: 'oidc.notAdmitted',
};

function explainForbidden({ t }: Translator, { details }: CommandError): Explanation | undefined {
  const { reason = '', domains } = details ?? {};
  if (Array.isArray(domains)) return { text: t('access.domains', { domains: domains.join(', ') }), field: 'email' };
  const key = unregistrable[reason];
  return key && { text: t(key) };
}

/** Why a form was refused, in the reader's language. `fields` are the names of those that it has. */
export function explain(translator: Translator, error: unknown, fields: readonly string[]): Explanation {
  const { t } = translator;
  const text = describeError(translator, error);
  if (error instanceof PageError) return { text, field: /^(name|bots)\./.test(error.key) ? 'name' : 'email' };
  if (!(error instanceof CommandError)) return { text };

  const field = error.details?.problems?.[0]?.path ?? '';
  const fault = invalid[field];
  if (fault) return { text: t(fault), field };
  if (error.code === 'forbidden') return explainForbidden(translator, error) ?? { text };
  if (error.code === 'name_taken') return { text, field: 'name' };
  if (error.code === 'email_taken') return { text, field: 'email' };
  if (error.code !== 'bad_credentials') return { text };
  if (error.details?.reason === 'unconfirmed') return { text: t('login.unconfirmed') };
  return fields.includes('currentPassword')
    ? { text: t('account.wrongPassword'), field: 'currentPassword' }
    : { text, field: 'password' };
}

/** What to say of a confirmation mail that has not gone out. */
export const mailProblems = {
  failed: { title: 'pendingMail.failedTitle', text: 'pendingMail.failed' },
  delayed: { title: 'pendingMail.delayedTitle', text: 'pendingMail.delayed' },
} as const;
