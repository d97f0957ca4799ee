import { type Constant, integerConstant } from '../../system/constants/constant.ts';
import { dayMs } from '../../system/durations.ts';
import type { Rate } from '../../system/limits/limits.ts';

export const sessionHours = integerConstant({
  name: 'admin.sessionHours',
  category: 'administrators',
  description: 'How long an administrator stays signed in.',
  unit: 'hours',
  default: 12,
  min: 1,
  max: 24 * 90,
});

export const auditRetentionDays = integerConstant({
  name: 'audit.retentionDays',
  category: 'administrators',
  description: 'How long the audit log keeps an entry.',
  unit: 'days',
  default: 365,
  // High enough that whoever lowers it cannot soon erase the record of having done so.
  min: 30,
  max: 3650,
});

function failureRate(name: string, value: number, where: string): Rate {
  const description = `How many failed administrator log-ins are allowed ${where} in ten minutes.`;
  const range = { name, category: 'administrators', description, unit: 'log-ins', default: value, min: 1, max: 10_000 };
  return { allowance: integerConstant(range), periodMs: 600_000 };
}

export const failuresPerAddress = failureRate('admin.failedLoginsPerAddress', 10, 'from one network address');
/** Above the rate for one address, so that a lone guesser cannot lock an administrator out. */
export const failuresPerEmail = failureRate('admin.failedLoginsPerEmail', 50, 'for one e-mail address');

/** Three codes in a million are right at any time, so the default gives a guesser about one chance in 90 a year. */
export const wrongCodes: Rate = {
  allowance: integerConstant({
    name: 'admin.wrongCodesPerDay',
    category: 'administrators',
    description: 'How many wrong codes of an authenticator app may follow an administrator’s right password in a day.',
    unit: 'codes',
    default: 10,
    min: 3,
    max: 1000,
  }),
  periodMs: dayMs,
};

export const administratorConstants: readonly Constant[] = [
  sessionHours,
  auditRetentionDays,
  failuresPerAddress.allowance,
  failuresPerEmail.allowance,
  wrongCodes.allowance,
];
