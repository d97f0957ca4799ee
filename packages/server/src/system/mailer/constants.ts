import { type Constant, integerConstant } from '../constants/constant.ts';

const category = 'Mail';

export const timeoutSeconds = integerConstant({
  name: 'mail.timeoutSeconds',
  category,
  description: 'How long one attempt to send a mail may take.',
  unit: 'seconds',
  default: 30,
  min: 1,
  max: 600,
});

export const parallelSends = integerConstant({
  name: 'mail.parallelSends',
  category,
  description: 'How many mails each node sends at once.',
  unit: 'mails',
  default: 4,
  min: 1,
  max: 50,
});

export const firstRetrySeconds = integerConstant({
  name: 'mail.firstRetrySeconds',
  category,
  description: 'The wait after the first failure to send a mail. It doubles with each further failure.',
  unit: 'seconds',
  default: 10,
  min: 1,
  max: 3600,
});

export const longestRetrySeconds = integerConstant({
  name: 'mail.longestRetrySeconds',
  category,
  description: 'The longest wait between two attempts to send a mail.',
  unit: 'seconds',
  default: 900,
  min: 1,
  max: 86_400,
});

export const giveUpHours = integerConstant({
  name: 'mail.giveUpHours',
  category,
  description: 'A mail that still fails at this age is given up, and its text erased.',
  unit: 'hours',
  default: 48,
  min: 1,
  max: 336,
});

export const retentionDays = integerConstant({
  name: 'mail.retentionDays',
  category,
  description: 'How long the record of a sent or failed mail is kept, and any .eml file.',
  unit: 'days',
  default: 14,
  min: 1,
  max: 365,
});

export const mailConstants: readonly Constant[] = [
  timeoutSeconds,
  parallelSends,
  firstRetrySeconds,
  longestRetrySeconds,
  giveUpHours,
  retentionDays,
];
