import type { Catalogue, Rules } from '@parlour/engine';
import { messageKeysOf } from '@parlour/loader';
import { readDueNotices, type UnseenNotice } from '../../data/states.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import type { I18n } from '../../system/i18n/i18n.ts';
import type { Logger } from '../../system/logger/logger.ts';
import type { Mailer } from '../../system/mailer/mailer.ts';
import type { MailTemplate } from '../../system/mailer/template.ts';
import type { Schedule } from '../../system/ticker/task.ts';
import type { OwnProfile } from '../accounts/profile.ts';
import { noticeMailGap, turnMailDelay } from './constants.ts';
import { drain } from './states.ts';

export const noticeTemplate: MailTemplate = {
  name: 'notice',
  description: 'Tells a player who is away of something that has happened in their game.',
  sample: {
    name: 'Ada',
    code: 'BCDF',
    game: 'Chess',
    news: 'Your king is in check.',
    link: 'https://parlour.example/',
  },
};

/** Mails the notices that rules have raised, and that no visible page has shown. */
export class NoticeMail {
  constructor(
    private readonly database: Database,
    private readonly profile: OwnProfile,
    private readonly games: Catalogue,
    private readonly i18n: I18n,
    private readonly mailer: Mailer,
    private readonly constants: ConstantReader,
    private readonly clock: Clock,
    private readonly publicUrl: () => string,
    private readonly logger: Logger,
    schedule: Schedule,
  ) {
    schedule.add({
      name: 'states.mailNotices',
      description: 'Mails the players who have not seen what their game has to tell them.',
      schedule: { everyTicks: 1 },
      scope: 'cluster',
      run: (signal) => {
        const before = clock.now() - constants.get(turnMailDelay) * 1000;
        return drain(
          (limit) => readDueNotices(database, before, limit),
          (notice) => this.settle(notice),
          signal,
        );
      },
    });
  }

  /** A notice that earns no mail is settled too, and the next may follow at once. */
  private async settle(notice: UnseenNotice): Promise<void> {
    const { matchId, playerId, since, email } = notice;
    const draft = email === null ? undefined : await this.draft(notice, email);
    const quietUntil = draft ? this.clock.now() + 1000 * this.constants.get(noticeMailGap) : since;
    await this.database.call('states.settleNotice', { matchId, playerId, since, quietUntil, draft });
    if (draft) this.mailer.wake();
  }

  private async draft(notice: UnseenNotice, to: string): Promise<object> {
    const { matchId, playerId, code, name, language } = notice;
    const rules = this.games.find(notice.game);
    const values = {
      name,
      code,
      game: rules ? this.i18n.translateGame(language, messageKeysOf(rules).name) : notice.game,
      news: (rules && this.word(rules, notice)) ?? this.i18n.translate(language, 'mail.notice.plain'),
      // `seat` has the page ask a visitor who is signed out to log in.
      link: `${this.publicUrl()}m/${matchId}?seat`,
    };
    const unsubscribeUrl = (await this.profile.unsubscribeUrl(playerId)) ?? undefined;
    return this.mailer.draft({ template: noticeTemplate, to, language, values, unsubscribeUrl });
  }

  /** Null if the message has gone, or needs a value that the notice lacks. */
  private word(rules: Rules, { matchId, language, message }: UnseenNotice): string | null {
    const { key, values } = JSON.parse(message);
    try {
      return this.i18n.translateGame(language, messageKeysOf(rules).prefix + key, values);
    } catch (err) {
      this.logger.warn({ err, match: matchId, game: rules.id, key }, 'A notice could not be put into words');
      return null;
    }
  }
}
