import type * as Generated from './generated.ts';
import type { ProcedureRefinements, ViewRefinements } from './refinements.ts';

export type {
  ClaimedDraft,
  Draft,
  Effects,
  InputRow,
  NewMatch,
  Opened,
  RaisedNotice,
  Reminders,
  RoomEffects,
  Standing,
  Ticket,
} from './refinements.ts';

/** Every view, as `schema.name` → row. Tables are absent on purpose: the server has no right on them. */
export type Views = { [Name in keyof Generated.Views]: Refine<Generated.Views[Name], Get<ViewRefinements, Name>> };

/** Every procedure, as `schema.name` → `{ args, result }`. */
export type Procedures = {
  [Name in keyof Generated.Procedures]: {
    args: Refine<Generated.Procedures[Name]['args'], Get<ProcedureRefinements, Name>>;
    result: Get<Get<ProcedureRefinements, Name>, 'returns', Generated.Procedures[Name]['result']>;
  };
};

type Get<From, Key, Otherwise = unknown> = Key extends keyof From ? From[Key] : Otherwise;
type Refine<Fields, Refined> = { [Key in keyof Fields]: Get<Refined, Key, Fields[Key]> };

type Signatures = {
  [Name in keyof Generated.Procedures]: Generated.Procedures[Name]['args'] & {
    returns: Generated.Procedures[Name]['result'];
  };
};

/** Names each refinement whose subject is gone, or now has another type. */
type Stale<Catalogue, Refinements> = {
  [Name in keyof Refinements & string]: {
    [Key in keyof Refinements[Name] & string]: NonNullable<Refinements[Name][Key]> extends Get<
      Get<Catalogue, Name>,
      Key,
      never
    >
      ? never
      : `${Name}: ${Key}`;
  }[keyof Refinements[Name] & string];
}[keyof Refinements & string];

type None<Names extends never> = Names;

/** An error here names the line of refinements.ts that no longer fits the database. */
type _Checked = None<Stale<Generated.Views, ViewRefinements> | Stale<Signatures, ProcedureRefinements>>;
