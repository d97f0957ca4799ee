import type { AccountsProcedures, AccountsViews } from './accounts.ts';
import type { AdministratorsProcedures, AdministratorsViews } from './administrators.ts';
import type { BusProcedures } from './bus.ts';
import type { ClockViews } from './clock.ts';
import type { ConstantsProcedures, ConstantsViews } from './constants.ts';
import type { MatchesProcedures, MatchesViews } from './matches.ts';
import type { TickerProcedures, TickerViews } from './ticker.ts';

/** Every view, as `schema.name` → row. Tables are absent on purpose: the server has no right on them. */
export interface Views
  extends AccountsViews,
    AdministratorsViews,
    ClockViews,
    ConstantsViews,
    MatchesViews,
    TickerViews {}

/** Every procedure, as `schema.name` → `{ args, result }`. */
export interface Procedures
  extends AccountsProcedures,
    AdministratorsProcedures,
    BusProcedures,
    ConstantsProcedures,
    MatchesProcedures,
    TickerProcedures {}
