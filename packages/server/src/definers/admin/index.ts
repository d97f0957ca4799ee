import type { AdministratorIdentity, Administrators } from '../../services/administrators/index.ts';
import type { Definer } from '../../session/definer.ts';
import type { Constants } from '../../system/constants/constants.ts';
import { pingHandlers, type Time } from '../ping.ts';
import { administratorHandlers } from './administrators.ts';
import { constantHandlers } from './constants.ts';

interface Dependencies {
  readonly administrators: Administrators;
  readonly constants: Constants;
  readonly clock: Time;
}

/** Administrators, whose sessions expire and whose privileges are checked on every command. */
export function createAdminDefiner(dependencies: Dependencies): Definer<'admin', AdministratorIdentity> {
  const { administrators, constants, clock } = dependencies;
  return {
    authority: {
      authenticate: (token) => administrators.authenticate(token),
      idOf: (administrator) => administrator.administratorId,
      stateOf: (administrator) => (clock.now() < administrator.expiresAt ? 'signed_in' : 'anonymous'),
      privilegesOf: (administrator) => administrator.privileges,
    },
    handlers: { ...pingHandlers(clock), ...administratorHandlers(administrators), ...constantHandlers(constants) },
  };
}
