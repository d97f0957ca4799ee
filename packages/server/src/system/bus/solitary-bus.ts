import type { Bus } from './bus.ts';

/** For the embedded database, where there is no other node to tell or to hear from. */
export function createSolitaryBus(): Bus & { close(): Promise<void> } {
  return {
    publish(): void {},
    subscribe(): () => void {
      return () => {};
    },
    async close(): Promise<void> {},
  };
}
