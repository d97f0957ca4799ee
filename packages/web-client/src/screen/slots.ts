/** A place on the screen, and the table that is shown in it. Times are in milliseconds, on any one clock. */
export interface Slot {
  readonly matchId: string;
  readonly since: number;
  readonly endedAt?: number;
}

export interface Action {
  /** The tables under way, the most interesting first. */
  readonly live: readonly string[];
  /** When each table last moved while it was on show, or else when it came on. */
  readonly seenAt: ReadonlyMap<string, number>;
  /** How long an ended table keeps a place that no other wants. */
  readonly keepMs: number;
  readonly now: number;
}

export const mostSlots = 6;
/** Long enough to see how a table ended. */
export const resultMs = 4000;
const quietMs = 10_000;
const longestMs = 40_000;
/** The eye can follow one change at a time. */
const betweenCutsMs = 5000;

/** Which tables to show next. A table keeps its place until it ends, or is quiet or long on show while others wait. */
export function nextSlots(slots: readonly Slot[], { live, seenAt, keepMs, now }: Action): readonly Slot[] {
  if (live.length === 0) return slots;
  const waiting = live
    .filter((id) => !slots.some(({ matchId }) => matchId === id))
    .sort((one, other) => (seenAt.get(one) ?? 0) - (seenAt.get(other) ?? 0));
  const take = (count: number): Slot[] =>
    waiting.splice(0, Math.max(count, 0)).map((matchId) => ({ matchId, since: now }));

  const kept = slots.flatMap((slot): Slot[] => {
    if (live.includes(slot.matchId)) return [slot];
    const { endedAt = now } = slot;
    const stays = now - endedAt < (waiting.length > 0 ? resultMs : keepMs);
    return stays ? [{ ...slot, endedAt }] : take(1);
  });
  // A table waits for a place that is about to be free, or the others would shrink and grow again.
  const freeing = kept.filter(({ endedAt }) => endedAt !== undefined).length;
  const filled = [...kept, ...take(Math.min(mostSlots - kept.length, waiting.length - freeing))];
  if (waiting.length <= freeing || filled.some(({ since }) => now - since < betweenCutsMs)) return filled;

  const isSpent = ({ matchId, since, endedAt }: Slot): boolean =>
    endedAt === undefined && (now - since >= longestMs || now - (seenAt.get(matchId) ?? since) >= quietMs);
  const [oldest] = filled.filter(isSpent).sort((one, other) => one.since - other.since);
  return filled.flatMap((slot) => (slot === oldest ? take(1) : slot));
}
