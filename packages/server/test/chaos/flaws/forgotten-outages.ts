import { createOperationsData as createSound, type OperationsData } from '../../../src/data/operations.ts';

export * from '../../../src/data/operations.ts';

/** Never learns of a stoppage, so clocks run through it. */
export function createOperationsData(...parts: Parameters<typeof createSound>): OperationsData {
  const sound = createSound(...parts);
  return { ...sound, beat: async (beat) => ({ ...(await sound.beat(beat)), stoppages: [] }) };
}
