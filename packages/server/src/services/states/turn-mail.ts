import type { UnseenTurn } from '../../data/states.ts';
import type { MailTemplate } from '../../system/mailer/template.ts';
import type { Task } from '../../system/ticker/task.ts';
import type { Accounts } from '../accounts/index.ts';
import { turnMailDelay } from './constants.ts';
import { drain } from './drain.ts';
import type { InactivityParts } from './inactivity.ts';

export const turnTemplate: MailTemplate = {
  name: 'yourTurn',
  description: 'Tells a player that a slow game is waiting for their move.',
  sample: { name: 'Ada', code: 'BCDF', hours: 24, link: 'https://parlour.example/' },
};

interface Parts extends InactivityParts {
  readonly accounts: Pick<Accounts, 'unsubscribeUrl'>;
}

export function turnMailTask({ data, accounts, mailer, clock, constants, publicUrl }: Parts): Task {
  async function draft(
    { matchId, playerId, code, turnSeconds, name, language }: UnseenTurn,
    to: string,
  ): Promise<object> {
    return mailer.draft({
      template: turnTemplate,
      to,
      language,
      values: { name, code, hours: Math.floor(turnSeconds / 3600), link: `${publicUrl()}m/${matchId}` },
      unsubscribeUrl: (await accounts.unsubscribeUrl(playerId)) ?? undefined,
    });
  }

  // A turn that earns no mail is settled too, or every tick would read it again.
  async function settle(turn: UnseenTurn): Promise<void> {
    await data.settleTurn(turn, turn.email === null ? undefined : await draft(turn, turn.email));
    if (turn.email !== null) mailer.wake();
  }

  return {
    name: 'states.mailTurns',
    description: 'Mails the players who have not seen that it is their turn in a slow game.',
    schedule: { everyTicks: 1 },
    scope: 'cluster',
    run(signal: AbortSignal): Promise<void> {
      const before = clock.now() - constants.get(turnMailDelay) * 1000;
      return drain((limit) => data.readUnseenTurns(before, limit), settle, signal);
    },
  };
}
