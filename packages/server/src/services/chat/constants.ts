import { type Constant, integerConstant } from '../../system/constants/constant.ts';
import { minuteMs } from '../../system/durations.ts';
import type { Rate } from '../../system/limits/limits.ts';

export const messagesPerPlayer: Rate = {
  allowance: integerConstant({
    name: 'limits.chatPerMinute',
    category: 'limits',
    description: 'How many chat messages one player may send in a minute.',
    unit: 'messages',
    default: 20,
    min: 1,
    max: 10_000,
  }),
  periodMs: minuteMs,
};

export const retentionDays = integerConstant({
  name: 'chat.retentionDays',
  category: 'matches',
  description: 'How long a chat message is kept.',
  unit: 'days',
  default: 7,
  min: 1,
  max: 3650,
});

export const chatConstants: readonly Constant[] = [messagesPerPlayer.allowance, retentionDays];
