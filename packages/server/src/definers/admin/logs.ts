import type { Logs } from '../../system/logger/logs.ts';
import type { AdminHandlers } from './handlers.ts';

export function logHandlers({ logs }: { readonly logs: Logs }): AdminHandlers<'logs'> {
  return {
    'logs.list': (query) => logs.search(query),
    'logs.components': async () => ({ components: await logs.components() }),
  };
}
