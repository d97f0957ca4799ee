import type { Operations } from '../../services/operations/index.ts';
import type { AdminHandlers } from './handlers.ts';

const done = (): Record<string, never> => ({});

export function operationHandlers({
  operations,
}: {
  operations: Operations;
}): AdminHandlers<'operations' | 'maintenance' | 'notice'> {
  return {
    'operations.get': () => operations.overview(),
    'maintenance.start': ({ message }) => operations.setMaintenance(message).then(done),
    'maintenance.end': () => operations.setMaintenance(null).then(done),
    'notice.post': (notice) => operations.setNotice(notice).then(done),
    'notice.clear': () => operations.setNotice(null).then(done),
  };
}
