import type { Match } from './match.ts';
import { applyPatch, makePatch, type Patch } from './patch.ts';

/** What differs between two copies of a match. */
export interface Change extends Partial<Match> {
  readonly id: string;
  /** The `seq` of the copy that it applies to. */
  readonly from: number;
  readonly seq: number;
  viewPatch?: Patch;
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

/** Null if an optional field has gone, which a Change cannot say. Both must list the same fields, if only as undefined. */
export function makeChange(before: Match, after: Match): Change | null {
  const change: Change & Record<string, unknown> = { id: after.id, from: before.seq, seq: after.seq };
  let field: keyof Match;
  for (field in after) {
    const old = before[field];
    const value = after[field];
    if (old === value) continue;
    if (value === undefined) return null;
    const patch = makePatch(old, value);
    if (patch.length === 0) continue;
    if (field === 'view' && !replacesAll(patch)) change.viewPatch = patch;
    else change[field as string] = value;
  }
  return change;
}

function replacesAll([step]: Patch): boolean {
  return step?.length === 2 && step[0].length === 0;
}

/** It may change the view of `before` in place. */
export function applyChange(before: Match, { from: _, viewPatch, ...fields }: Change): Match {
  return { ...before, ...fields, ...(viewPatch && { view: applyPatch(before.view, viewPatch) }) };
}
