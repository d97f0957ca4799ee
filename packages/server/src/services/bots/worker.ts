import { setPriority } from 'node:os';
import type { Rules } from '@parlour/engine';
import { type Question, think } from './think.ts';

export interface Task {
  readonly moduleUrl: string;
  readonly id: string;
  readonly version: number;
  readonly question: Question;
  /** Shared memory. Its one number is set when nobody waits for the answer any more. */
  readonly withdrawn?: Int32Array;
}

const niceness = 5;

// The server's own thread comes first. Only on Linux does this leave the rest of the process as it is.
try {
  if (process.platform === 'linux') setPriority(niceness);
} catch {
  // The process is at a lower priority already, or may not change it.
}

/** What a worker thread runs for each move. */
export default async function run({
  moduleUrl,
  id,
  version,
  question,
  withdrawn,
}: Task): Promise<ReturnType<typeof think>> {
  if (withdrawn && Atomics.load(withdrawn, 0) !== 0) return null;
  const listed: Rules[] = [(await import(moduleUrl)).default].flat();
  const rules = listed.find((each) => each.id === id && each.version === version);
  if (!rules) throw new Error(`The module no longer has version ${version} of ${id}`);
  return think(rules, question);
}
