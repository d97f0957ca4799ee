import type { Match } from './match.ts';
import { applyPatch, makePatch, type Patch } from './patch.ts';

/** What differs between two copies of a match. */
export interface Change extends Partial<Match> {
  readonly id: string;
  /** The `seq` of the copy that it applies to. */
  readonly from: number;
  readonly seq: number;
  readonly viewPatch?: Patch;
}

export function isMatch(data: unknown): data is Match {
  return typeof data === 'object' && data !== null && 'seq' in data && 'waitingFor' in data && !('from' in data);
}

export function isChange(data: unknown): data is Change {
  return typeof data === 'object' && data !== null && 'seq' in data && 'from' in data;
}

export function isOver({ status }: Match): boolean {
  return status === 'finished' || status === 'abandoned';
}

/** Null if an optional field has gone, which a Change cannot say. */
export function makeChange(before: Match, after: Match): Change | null {
  const change: Change & Record<string, unknown> = { id: after.id, from: before.seq, seq: after.seq };
  for (const field of Object.keys(before) as (keyof Match)[]) {
    if (after[field] === undefined && before[field] !== undefined) return null;
  }
  for (const field of Object.keys(after) as (keyof Match)[]) {
    if (after[field] === before[field]) continue;
    const patch = makePatch(before[field], after[field]);
    const replacesAll = patch[0]?.[0].length === 0 && patch[0].length === 2;
    if (patch.length === 0) continue;
    if (field === 'view' && !replacesAll) Object.assign(change, { viewPatch: patch });
    else change[field as string] = after[field];
  }
  return change;
}

/** It may change the view of `before` in place. */
export function applyChange(before: Match, { from: _, viewPatch, ...fields }: Change): Match {
  return { ...before, ...fields, ...(viewPatch && { view: applyPatch(before.view, viewPatch) }) };
}
