import type { MailTemplate } from '../../system/mailer/template.ts';

const site = 'https://parlour.example/';

export const templates = {
  register: {
    name: 'register',
    description: 'Asks a guest to confirm their registration.',
    sample: { name: 'Ada', hours: 48, link: `${site}confirm#sample` },
  },
  newAddress: {
    name: 'newAddress',
    description: 'Asks a player to confirm their new address.',
    sample: { name: 'Ada', hours: 48, link: `${site}confirm#sample` },
  },
  addressInUse: {
    name: 'addressInUse',
    description: 'Goes in place of a confirmation when the address has an account already.',
    sample: { link: `${site}login` },
  },
  addressChanged: {
    name: 'addressChanged',
    description: 'Tells the old address that its account has moved.',
    sample: { name: 'Ada', email: 'ada@example.com' },
  },
  reset: {
    name: 'reset',
    description: 'Carries the link that sets a new password.',
    sample: { name: 'Ada', minutes: 60, link: `${site}reset#sample` },
  },
  passwordChanged: {
    name: 'passwordChanged',
    description: 'Tells a player that their password was changed in the settings.',
    sample: { name: 'Ada', link: `${site}forgot` },
  },
  providerLinked: {
    name: 'providerLinked',
    description: 'Tells a player that their account can now be opened through the identity provider.',
    sample: { name: 'Ada', provider: 'id.example.org', link: `${site}settings` },
  },
  noPassword: {
    name: 'noPassword',
    description: 'Goes in place of a reset link to an account that signs in only through the identity provider.',
    sample: { name: 'Ada', provider: 'id.example.org', link: `${site}login` },
  },
} satisfies Record<string, MailTemplate>;

export const accountTemplates: readonly MailTemplate[] = Object.values(templates);
