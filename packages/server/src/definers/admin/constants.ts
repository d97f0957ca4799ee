import { invalidInput, Refusal } from '@parlour/protocol';
import type { Constants, Outcome } from '../../system/constants/constants.ts';
import { previewFile, writeFile } from '../../system/constants/file.ts';
import type { AdminHandlers } from './handlers.ts';

function answer(outcome: Outcome): Record<string, never> | Refusal<'invalid_input' | 'changed_meanwhile'> {
  if (outcome.status === 'invalid') return new Refusal('invalid_input', { problems: outcome.problems });
  if (outcome.status === 'changed_meanwhile') return new Refusal('changed_meanwhile', { names: outcome.names });
  return {};
}

export function constantHandlers(constants: Constants): AdminHandlers<'constants'> {
  return {
    'constants.list': () => ({
      constants: constants
        .list()
        .map((listed) => (listed.type === 'boolean' ? { ...listed, min: false, max: true } : listed)),
    }),
    'constants.set': async ({ name, value }, { identity }) => {
      const problem = await constants.set(name, value, identity.email);
      return problem ? invalidInput(problem.path, problem.message) : {};
    },
    'constants.change': async ({ edits }, { identity }) => answer(await constants.change(edits, identity.email)),
    'constants.history': (filter) => constants.history(filter),
    'constants.revert': async ({ changeId }, { identity }) => {
      const outcome = await constants.revert(changeId, identity.email);
      return outcome ? answer(outcome) : new Refusal('change_not_found');
    },
    'constants.export': async () => {
      await constants.reload();
      return { text: writeFile(constants.list()) };
    },
    'constants.preview': async ({ file }) => {
      await constants.reload();
      return previewFile(Buffer.from(file, 'base64'), constants.list());
    },
  };
}
