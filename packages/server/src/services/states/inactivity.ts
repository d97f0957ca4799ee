import type { PlayerRecord, StatesData } from '../../data/states.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import type { Mailer } from '../../system/mailer/mailer.ts';
import type { MailTemplate } from '../../system/mailer/template.ts';
import type { Task } from '../../system/ticker/task.ts';
import type { Changer } from './changer.ts';
import { absenceDays, graceDays } from './constants.ts';
import { drain } from './drain.ts';

const dayMs = 86_400_000;

export const inactivityTemplate: MailTemplate = {
  name: 'inactivity',
  description: 'Warns that an unused account will be closed.',
  sample: { name: 'Ada', days: 30, link: 'https://parlour.example/' },
};

export interface InactivityParts {
  readonly data: StatesData;
  readonly mailer: Mailer;
  readonly clock: Clock;
  readonly constants: ConstantReader;
  publicUrl(): string;
}

export function inactivityTask({ data, mailer, clock, constants, publicUrl }: InactivityParts, changer: Changer): Task {
  function readAbsent(limit: number): Promise<PlayerRecord[]> {
    const now = clock.now();
    const seen = now - constants.get(absenceDays) * dayMs;
    return data.readAbsent({ seen, warned: now - constants.get(graceDays) * dayMs }, limit);
  }

  async function warn({ playerId, name, email, language }: PlayerRecord): Promise<void> {
    const values = { name, days: constants.get(graceDays), link: publicUrl() };
    const draft = mailer.draft({ template: inactivityTemplate, to: email ?? '', language, values });
    await data.warn(playerId, draft, clock.now());
    mailer.wake();
  }

  return {
    name: 'states.closeUnused',
    description: 'Warns the owners of accounts that have long been unused, and later closes those accounts.',
    schedule: { everyTicks: 3600 },
    scope: 'cluster',
    async run(signal: AbortSignal): Promise<void> {
      // Nobody's account is closed without a warning that can reach them.
      if (!mailer.hasSmtp) return;
      await drain(
        readAbsent,
        (player) => (player.warnedAt === null ? warn(player) : changer.attempt(player, 'unused')),
        signal,
      );
    },
  };
}
