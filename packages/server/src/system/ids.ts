import { randomUUID } from 'node:crypto';

/** An unguessable id that sorts by time, so that new rows land together in an index. 88 of its bits are random. */
export function newId(now: number): string {
  const hex = randomUUID().replaceAll('-', '');
  // Leave out the digits that hold the UUID's version and variant.
  const random = Buffer.from(hex.slice(0, 12) + hex.slice(22), 'hex').toString('base64url');
  return lowestIdAt(now) + random;
}

/** Sorts after every id that was made before this time, and before all others. */
export function lowestIdAt(at: number): string {
  return at.toString(36).padStart(9, '0');
}

export function isId(text: string): boolean {
  return /^[0-9a-z]{9}[\w-]{15}$/.test(text);
}
