import { type Constant, integerConstant } from '../../system/constants/constant.ts';
import type { Rate } from '../../system/limits/limits.ts';

const category = 'states';
const yearSeconds = 365 * 86_400;

export const startingSeconds = integerConstant({
  name: 'vacation.startingSeconds',
  category,
  description: 'The vacation credit of a new account. A week by default.',
  unit: 'seconds',
  default: 7 * 86_400,
  min: 0,
  max: yearSeconds,
});

export const capSeconds = integerConstant({
  name: 'vacation.capSeconds',
  category,
  description: 'The most vacation credit that an account can hold. Thirty days by default; 0 allows no new vacation.',
  unit: 'seconds',
  default: 30 * 86_400,
  min: 0,
  max: yearSeconds,
});

export const earnedSeconds = integerConstant({
  name: 'vacation.earnedSeconds',
  category,
  description: "The credit that an active account earns at each accrual. A change counts from its state's last change.",
  unit: 'seconds',
  default: 7200,
  min: 0,
  max: yearSeconds,
});

export const earnedEverySeconds = integerConstant({
  name: 'vacation.earnedEverySeconds',
  category,
  description: 'The time between accruals of vacation credit.',
  unit: 'seconds',
  default: 86_400,
  min: 1,
  max: yearSeconds,
});

export const absenceDays = integerConstant({
  name: 'inactivity.warnAfterDays',
  category,
  description: 'How long an account goes unused before its owner is warned that it will be closed. Needs SMTP.',
  unit: 'days',
  default: 365,
  min: 1,
  max: 36_500,
});

export const graceDays = integerConstant({
  name: 'inactivity.graceDays',
  category,
  description: 'How long after that warning an account that is still unused is closed.',
  unit: 'days',
  default: 30,
  min: 1,
  max: 365,
});

export const turnMailDelay = integerConstant({
  name: 'turnMail.delaySeconds',
  category,
  description: 'How long a turn in a slow game, or a notice from a game, goes unseen before its player is mailed.',
  unit: 'seconds',
  default: 5,
  min: 1,
  max: 3600,
});

export const noticeMailGap = integerConstant({
  name: 'noticeMail.gapSeconds',
  category,
  description: "The least time between two mails of one match's notices to one player. Six hours by default.",
  unit: 'seconds',
  default: 6 * 3600,
  min: 1,
  max: 30 * 86_400,
});

export const departureRate: Rate = {
  allowance: integerConstant({
    name: 'state.departuresPerHour',
    category,
    description: 'How often in an hour a player may go on vacation or close their account. Coming back has no limit.',
    unit: 'changes',
    default: 20,
    min: 1,
    max: 10_000,
  }),
  periodMs: 3_600_000,
};

export const stateConstants: readonly Constant[] = [
  startingSeconds,
  capSeconds,
  earnedSeconds,
  earnedEverySeconds,
  absenceDays,
  graceDays,
  turnMailDelay,
  noticeMailGap,
  departureRate.allowance,
];
