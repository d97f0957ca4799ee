import type { AccountsProcedures, AccountsViews } from './accounts.ts';
import type { AdministratorsProcedures, AdministratorsViews } from './administrators.ts';
import type { BusProcedures } from './bus.ts';
import type { ClockViews } from './clock.ts';
import type { ConstantsProcedures, ConstantsViews } from './constants.ts';
import type { I18nProcedures, I18nViews } from './i18n.ts';
import type { LimitsProcedures } from './limits.ts';
import type { LobbyProcedures, LobbyViews } from './lobby.ts';
import type { LogsProcedures, LogsViews } from './logs.ts';
import type { MailProcedures, MailViews } from './mail.ts';
import type { MatchesProcedures, MatchesViews } from './matches.ts';
import type { MetricsProcedures, MetricsViews } from './metrics.ts';
import type { ModerationProcedures, ModerationViews } from './moderation.ts';
import type { OperationsProcedures, OperationsViews } from './operations.ts';
import type { RatingsProcedures, RatingsViews } from './ratings.ts';
import type { ReportsProcedures, ReportsViews } from './reports.ts';
import type { StatesProcedures, StatesViews } from './states.ts';
import type { TickerProcedures, TickerViews } from './ticker.ts';

export type { Ticket } from './lobby.ts';
export type { ClaimedDraft, Draft } from './mail.ts';
export type { Effects, InputRow, NewMatch, Nudges as Reminders, Opened } from './matches.ts';
export type { Standing } from './states.ts';

/** Every view, as `schema.name` → row. Tables are absent on purpose: the server has no right on them. */
export interface Views
  extends AccountsViews,
    AdministratorsViews,
    ClockViews,
    ConstantsViews,
    MatchesViews,
    LogsViews,
    MetricsViews,
    I18nViews,
    MailViews,
    OperationsViews,
    StatesViews,
    ReportsViews,
    ModerationViews,
    RatingsViews,
    LobbyViews,
    TickerViews {}

/** Every procedure, as `schema.name` → `{ args, result }`. */
export interface Procedures
  extends AccountsProcedures,
    AdministratorsProcedures,
    BusProcedures,
    ConstantsProcedures,
    MatchesProcedures,
    LogsProcedures,
    MetricsProcedures,
    I18nProcedures,
    MailProcedures,
    OperationsProcedures,
    StatesProcedures,
    ReportsProcedures,
    ModerationProcedures,
    LimitsProcedures,
    RatingsProcedures,
    LobbyProcedures,
    TickerProcedures {}
