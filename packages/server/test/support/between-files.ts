import { afterAll, vi } from 'vitest';

// A worker runs many files, so what one file has faked must not reach the next.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});
