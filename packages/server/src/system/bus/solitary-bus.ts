import type { Bus } from './bus.ts';

/** For the embedded database, which no other node can share. */
export function createSolitaryBus(): Bus & { close(): Promise<void> } {
  return { publish: (): void => {}, subscribe: () => (): void => {}, close: async (): Promise<void> => {} };
}
