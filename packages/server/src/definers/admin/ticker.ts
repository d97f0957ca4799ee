import { Refusal } from '@parlour/protocol';
import type { Ticker } from '../../system/ticker/ticker.ts';
import type { AdminHandlers } from './handlers.ts';

type Handlers = AdminHandlers<'ticker'>;

export function tickerHandlers({ ticker }: { ticker: Ticker }): Handlers {
  function onTask(act: (name: string) => Promise<void>): Handlers['ticker.run'] {
    return async ({ name }) => {
      if (!ticker.has(name)) return new Refusal('task_not_found');
      await act(name);
      return {};
    };
  }

  return {
    'ticker.list': () => ticker.list(),
    'ticker.pause': onTask((name) => ticker.setPaused(name, true)),
    'ticker.resume': onTask((name) => ticker.setPaused(name, false)),
    'ticker.run': onTask((name) => ticker.requestRun(name)),
  };
}
