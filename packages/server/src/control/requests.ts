import { Readable } from 'node:stream';
import { commands } from '@parlour/protocol';
import type { OpenDatabase } from '../db/open.ts';
import type { Administrators } from '../services/administrators/index.ts';

/** The terminal holds addresses and passwords to the same rules as the admin site. */
export const credentials = commands.admin['administrators.resetPassword'].input;

export interface ControlParts {
  readonly database: OpenDatabase;
  readonly administrators: Administrators;
}

/** The answer is a stream, so that it may be of any size. A `StartupError` is shown to the operator as it stands. */
type ControlRequest = (parts: ControlParts, input: unknown) => Promise<Readable>;

/** What a subcommand can ask for. Each runs in the server that holds the embedded database, or else in the subcommand. */
export const controlRequests = {
  admin: async ({ administrators }, input) => Readable.from(await administrators.rescue(credentials.parse(input))),
  backup: async ({ database }) => {
    if (!database.dump) throw new Error('Only the embedded database is backed up through its server');
    return Readable.from(database.dump());
  },
} as const satisfies Record<string, ControlRequest>;

export type ControlName = keyof typeof controlRequests;
