import type { Catalogue } from '@parlour/engine';
import { messageKeysOf } from '@parlour/loader';
import { searchMatches } from '../../data/archive.ts';
import { type PlayerRecord, readAbsent, readUnseenTurns, type UnseenTurn } from '../../data/states.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Constant, ConstantReader } from '../../system/constants/constant.ts';
import { dayMs } from '../../system/durations.ts';
import type { I18n } from '../../system/i18n/i18n.ts';
import type { Mailer } from '../../system/mailer/mailer.ts';
import type { MailTemplate } from '../../system/mailer/template.ts';
import type { Schedule } from '../../system/ticker/task.ts';
import type { OwnProfile } from '../accounts/profile.ts';
import type { History } from '../archive/history.ts';
import { absenceDays, graceDays, turnMailDelay } from './constants.ts';
import { noticeTemplate } from './notice-mail.ts';
import { drain, type States } from './states.ts';

const turnTemplate: MailTemplate = {
  name: 'yourTurn',
  description: 'Tells a player that a slow game is waiting for their move.',
  postscript: 'mail.yourTurn.game',
  sample: {
    name: 'Ada',
    code: 'BCDF',
    hours: 24,
    game: 'Chess',
    opponents: 'Bo',
    count: 1,
    link: 'https://parlour.example/',
  },
};

const inactivityTemplate: MailTemplate = {
  name: 'inactivity',
  description: 'Warns that an unused account will be closed.',
  sample: { name: 'Ada', days: 30, link: 'https://parlour.example/' },
};

export const reminderTemplates: readonly MailTemplate[] = [turnTemplate, noticeTemplate, inactivityTemplate];

/** Mails players who are away: that it is their turn, or that their unused account will be closed. */
export class ReminderMail {
  constructor(
    private readonly database: Database,
    private readonly states: States,
    private readonly profile: OwnProfile,
    private readonly history: History,
    private readonly games: Catalogue,
    private readonly i18n: I18n,
    private readonly mailer: Mailer,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
    private readonly publicUrl: () => string,
    schedule: Schedule,
  ) {
    schedule.add({
      name: 'states.mailTurns',
      description: 'Mails the players who have not seen that it is their turn in a slow game.',
      schedule: { everyTicks: 1 },
      scope: 'cluster',
      run: (signal) => {
        const before = clock.now() - constants.get(turnMailDelay) * 1000;
        return drain(
          (limit) => readUnseenTurns(database, before, limit),
          (turn) => this.mailTurn(turn),
          signal,
        );
      },
    });
    schedule.add({
      name: 'states.closeUnused',
      description: 'Warns the owners of accounts that have long been unused, and later closes those accounts.',
      schedule: { everyTicks: 3600 },
      scope: 'cluster',
      // Nobody's account is closed without a warning that can reach them.
      run: async (signal) =>
        mailer.hasSmtp ? this.closeUnused(signal) : 'Did nothing: without SMTP_URL, nobody can be warned.',
    });
  }

  /** A reminder that earns no mail is removed too, or every tick would read it again. */
  private async mailTurn(unseen: UnseenTurn): Promise<void> {
    const { matchId, playerId, turn, email } = unseen;
    const draft = email === null ? undefined : await this.draftTurn(unseen, email);
    await this.database.call('states.settleTurn', { matchId, playerId, turn, draft });
    if (draft) this.mailer.wake();
  }

  private async draftTurn(
    { matchId, playerId, code, turnSeconds, name, language }: UnseenTurn,
    to: string,
  ): Promise<object> {
    const [match] = await this.history.withPlayers(await searchMatches(this.database, { matchId }, 1));
    const opponents = (match?.players ?? []).flatMap((player) => {
      if (!player?.name || player.id === playerId) return [];
      return player.level ? this.i18n.translate(language, 'bot.name', { level: player.level }) : player.name;
    });
    const game = match?.game ?? '';
    const rules = this.games.find(game);
    const values = {
      name,
      code,
      hours: Math.floor(turnSeconds / 3600),
      game: rules ? this.i18n.translateGame(language, messageKeysOf(rules).name) : game,
      opponents: new Intl.ListFormat(this.i18n.negotiate(language)).format(opponents),
      count: opponents.length,
      // `seat` has the page ask a visitor who is signed out to log in.
      link: `${this.publicUrl()}m/${matchId}?seat`,
    };
    const unsubscribeUrl = (await this.profile.unsubscribeUrl(playerId)) ?? undefined;
    return this.mailer.draft({ template: turnTemplate, to, language, values, unsubscribeUrl });
  }

  private closeUnused(signal: AbortSignal): Promise<string> {
    const ago = (days: Constant<number>): number => this.clock.now() - this.constants.get(days) * dayMs;
    return drain(
      (limit) => readAbsent(this.database, { seen: ago(absenceDays), warned: ago(graceDays) }, limit),
      (player) => (player.warnedAt === null ? this.warn(player) : this.states.attempt(player, 'unused')),
      signal,
    );
  }

  private async warn({ playerId, name, email, language }: PlayerRecord): Promise<void> {
    const values = { name, days: this.constants.get(graceDays), link: this.publicUrl() };
    const draft =
      email === null ? null : this.mailer.draft({ template: inactivityTemplate, to: email, language, values });
    await this.database.call('states.warn', { playerId, draft, now: this.clock.now() });
    this.mailer.wake();
  }
}
