import type { CommandName } from '@parlour/protocol';
import type { AdministratorIdentity } from '../../services/administrators/index.ts';
import type { Handlers } from '../../session/definer.ts';

/** The handlers of the admin commands whose names begin with one of these nouns. */
export type AdminHandlers<Noun extends string> = Pick<
  Handlers<'admin', AdministratorIdentity>,
  Extract<CommandName<'admin'>, `${Noun}.${string}`>
>;
