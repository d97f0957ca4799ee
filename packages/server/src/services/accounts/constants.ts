import { booleanConstant, type Constant, integerConstant } from '../../system/constants/constant.ts';
import { hourMs, minuteMs } from '../../system/durations.ts';
import type { Rate } from '../../system/limits/limits.ts';

const category = 'accounts';

function rate(name: string, description: string, unit: string, allowance: number, periodMs: number): Rate {
  const bounds = { default: allowance, min: 1, max: 1_000_000 };
  return { allowance: integerConstant({ name, category, description, unit, ...bounds }), periodMs };
}

export const rates = {
  guests: rate(
    'account.guestsPerTenMinutes',
    'How many guests one network address may start in ten minutes. A whole school may share an address.',
    'guests',
    600,
    10 * minuteMs,
  ),
  registrations: rate(
    'account.registrationsPerTenMinutes',
    'How often one network address may try to register in ten minutes.',
    'attempts',
    600,
    10 * minuteMs,
  ),
  providerSteps: rate(
    'oidc.requestsPerTenMinutes',
    'How often one network address may begin or finish a sign-in through the identity provider in ten minutes.',
    'requests',
    1200,
    10 * minuteMs,
  ),
  takenAddresses: rate(
    'account.takenAddressesPerNetwork',
    'How often one network address may learn, by registering, that an e-mail address has an account, in ten minutes.',
    'attempts',
    120,
    10 * minuteMs,
  ),
  failuresPerNetwork: rate(
    'account.failuresPerNetwork',
    'How many wrong passwords and bad links may come from one network address in ten minutes.',
    'attempts',
    60,
    10 * minuteMs,
  ),
  failuresPerAccount: rate(
    'account.failuresPerAccount',
    'How many wrong passwords may be tried for one e-mail address in ten minutes.',
    'attempts',
    10,
    10 * minuteMs,
  ),
  mailsPerNetwork: rate(
    'account.mailsPerNetwork',
    'How many mailed links one network address may ask for in an hour.',
    'mails',
    600,
    hourMs,
  ),
  mailsPerPlayer: rate(
    'account.mailsPerPlayer',
    'How many mailed links one player may ask for in an hour.',
    'mails',
    6,
    hourMs,
  ),
  mailsPerRecipient: rate(
    'account.mailsPerRecipient',
    'How many confirmations, and how many reset links, may go to one e-mail address in an hour.',
    'mails',
    4,
    hourMs,
  ),
  changes: rate(
    'account.changesPerHour',
    'How often one player may change their name, address or password in an hour.',
    'changes',
    20,
    hourMs,
  ),
  exports: rate(
    'account.exportsPerHour',
    'How often one player may download their data in an hour.',
    'downloads',
    6,
    hourMs,
  ),
};

export const confirmationHours = integerConstant({
  name: 'account.confirmationHours',
  category,
  description: 'How long the link that confirms a registration or a new address works.',
  unit: 'hours',
  default: 48,
  min: 1,
  max: 720,
});

export const resetMinutes = integerConstant({
  name: 'account.resetMinutes',
  category,
  description: 'How long a link that sets a new password works.',
  unit: 'minutes',
  default: 60,
  min: 1,
  max: 10_080,
});

export const sessionIdleDays = integerConstant({
  name: 'account.sessionIdleDays',
  category,
  description: 'How long a device may go unused before it is signed out.',
  unit: 'days',
  default: 180,
  min: 7,
  max: 3650,
});

export const guestIdleDays = integerConstant({
  name: 'account.guestIdleDays',
  category,
  description: 'How long a guest may stay away before they are erased.',
  unit: 'days',
  default: 180,
  min: 7,
  max: 3650,
});

export const maxDevices = integerConstant({
  name: 'account.maxDevices',
  category,
  description: 'How many devices one account may have signed in. One more signs out the least recently used.',
  unit: 'devices',
  default: 100,
  min: 1,
  max: 1000,
});

export const passwordsAllowed = booleanConstant({
  name: 'oidc.passwords',
  category,
  description: 'Whether players may still register and log in with a password when there is an identity provider.',
  default: true,
});

export const providerRegistration = booleanConstant({
  name: 'oidc.registration',
  category,
  description: 'Whether a first sign-in through the identity provider makes an account.',
  default: true,
});

export const maxBots = integerConstant({
  name: 'account.maxBots',
  category,
  description: 'How many bots one account may have. At 0 none can be made, and those that exist cannot play.',
  unit: 'bots',
  default: 0,
  min: 0,
  max: 100,
});

export const accountConstants: readonly Constant[] = [
  ...Object.values(rates).map(({ allowance }) => allowance),
  confirmationHours,
  resetMinutes,
  sessionIdleDays,
  guestIdleDays,
  maxDevices,
  passwordsAllowed,
  providerRegistration,
  maxBots,
];
