import { invalidInput } from '@parlour/protocol';
import type { AdministratorIdentity } from '../../services/administrators/index.ts';
import type { Handlers } from '../../session/definer.ts';
import type { Constants } from '../../system/constants/constants.ts';

type ConstantHandlers = Pick<Handlers<'admin', AdministratorIdentity>, 'constants.list' | 'constants.set'>;

export function constantHandlers(constants: Constants): ConstantHandlers {
  return {
    'constants.list': () => ({ constants: constants.list() }),
    'constants.set': async ({ name, value }, { identity }) => {
      const problem = await constants.set(name, value, identity.email);
      return problem ? invalidInput(problem.path, problem.message) : {};
    },
  };
}
