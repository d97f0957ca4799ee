import type { Answer, Commands, ParsedInput } from '@parlour/protocol';
import type { AccountsData, PlayerIdentity } from '../../data/accounts.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { ConstantReader } from '../../system/constants/constant.ts';
import type { Limits } from '../../system/limits/limits.ts';
import type { Mailer } from '../../system/mailer/mailer.ts';
import type { Changes } from './changes.ts';

/** What the pieces of this service share. */
export interface Parts {
  readonly data: AccountsData;
  readonly clock: Clock;
  readonly constants: ConstantReader;
  readonly limits: Limits;
  readonly mailer: Pick<Mailer, 'hasSmtp' | 'draft' | 'wake'>;
  readonly publicUrl: () => string;
  readonly changes: Changes;
}

/** Where a command comes from. */
export interface Visitor {
  /** On the network. */
  readonly address: string;
  readonly language: string;
  readonly userAgent?: string | undefined;
  readonly playerToken?: string | undefined;
}

export interface Caller extends Visitor {
  readonly identity: PlayerIdentity;
}

type Declared = Commands['external'] & Commands['player'];
export type Asked<Name extends keyof Declared> = ParsedInput<Declared[Name]>;
export type Answered<Name extends keyof Declared> = Promise<Answer<Declared[Name]>>;
