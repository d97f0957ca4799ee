import fs from 'node:fs';
import { DatabaseUnavailable } from '../outage.ts';

const MIB = 2 ** 20;

/** The free MiB that each kind of work needs. The write-ahead log grows by 16 at a time, and Postgres crashes if it cannot. */
export const ROOM = { checkpoint: 18, write: 32, setUp: 80 };

/** Costs one system call, so it can precede every write. */
export function requireRoom(dataDir: string, neededMiB: number): void {
  const { bavail, bsize, blocks } = fs.statfsSync(dataDir);
  const freeMiB = Math.floor((bavail * bsize) / MIB);
  // Some virtual file systems report no size at all.
  if (freeMiB >= neededMiB || blocks === 0) return;
  throw new DatabaseUnavailable(
    `The disk that holds ${dataDir} is nearly full: it has ${freeMiB} MiB of free space, and the database needs ${neededMiB}`,
  );
}
