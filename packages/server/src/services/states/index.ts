import type { PlayerRecord, StatesData } from '../../data/states.ts';
import type { Limits } from '../../system/limits/limits.ts';
import type { MailTemplate } from '../../system/mailer/template.ts';
import type { Task } from '../../system/ticker/task.ts';
import type { Accounts } from '../accounts/index.ts';
import { type Changer, createChanger } from './changer.ts';
import { creditOf, readCreditTerms } from './credit.ts';
import { drain } from './drain.ts';
import { type InactivityParts, inactivityTask, inactivityTemplate } from './inactivity.ts';
import { createOwnStanding, type OwnStanding } from './own.ts';
import { causesOpenTo } from './transitions.ts';
import { turnMailTask, turnTemplate } from './turn-mail.ts';

export { stateConstants } from './constants.ts';
export const stateTemplates: readonly MailTemplate[] = [turnTemplate, inactivityTemplate];

type Inspection = Pick<PlayerRecord, 'standing' | 'reason' | 'until' | 'beforeBan' | 'creditMs'> & { causes: string[] };

export interface States {
  readonly tasks: readonly Task[];
  readonly own: OwnStanding;
  readonly change: Changer['change'];
  readonly history: StatesData['readHistory'];
  /** A player's standing, as an administrator sees it. */
  inspect(playerId: string): Promise<Inspection | undefined>;
}

interface Dependencies extends InactivityParts {
  readonly accounts: Pick<Accounts, 'announce' | 'unsubscribeUrl'>;
  readonly limits: Limits;
}

export function createStates(parts: Dependencies): States {
  const { data, clock, constants } = parts;
  const changer = createChanger(parts);

  const expiry: Task = {
    name: 'states.expire',
    description: 'Lifts the bans that have reached their end, and ends the vacations whose credit has run out.',
    schedule: { everyTicks: 1 },
    scope: 'cluster',
    run: (signal) =>
      drain(
        (limit) => data.readEnding(clock.now(), limit),
        (player) => changer.attempt(player, player.standing === 'banned' ? 'ban_ended' : 'credit_spent'),
        signal,
      ),
  };

  return {
    tasks: [expiry, turnMailTask(parts), inactivityTask(parts, changer)],
    own: createOwnStanding(parts, changer),
    change: changer.change,
    history: data.readHistory,
    async inspect(playerId: string): Promise<Inspection | undefined> {
      const player = await data.read(playerId);
      if (!player) return undefined;
      const { standing, reason, until, beforeBan } = player;
      const creditMs = creditOf(player, readCreditTerms(constants), clock.now());
      return { standing, reason, until, beforeBan, creditMs, causes: causesOpenTo('administrator', standing) };
    },
  };
}
