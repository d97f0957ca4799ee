import type { Procedures } from '../../db/schema/index.ts';
import type { LogLine } from './clean.ts';
import { bufferEntries, repeatsPerMinute } from './constants.ts';
import { levels } from './levels.ts';

type Entry = Procedures['logs.append']['args']['entries'][number];

/** What the buffer learns from the writer, which starts later than the log does. */
interface Drain {
  now(): number;
  capacity(): number;
  maxRepeats(): number;
  /** There is something to store or to report. */
  wake(): void;
}

/** Entries that were never stored, by cause. */
interface Losses {
  overflowed: number;
  repeated: number;
  refused: number;
}

const minuteMs = 60_000;
const maxCountedMessages = 1000;

function label(value: unknown): string | null {
  return typeof value === 'string' ? value : null;
}

/** Holds entries until they are stored, and counts those that it cannot hold. */
export class LogBuffer {
  // Apart, so that an error can take the place of a lesser entry at no cost.
  readonly #errors: Entry[] = [];
  readonly #others: Entry[] = [];
  readonly #repeats = new Map<string, number>();
  #minute = 0;
  #seq = 0;
  #losses: Losses = { overflowed: 0, repeated: 0, refused: 0 };
  #drain: Drain = {
    now: Date.now,
    capacity: () => bufferEntries.default,
    maxRepeats: () => repeatsPerMinute.default,
    wake(): void {},
  };

  get size(): number {
    return this.#errors.length + this.#others.length;
  }

  attach(drain: Drain): void {
    this.#drain = drain;
    drain.wake();
  }

  /** True for a warning that has been logged often enough this minute, as happens while the database is away. */
  skipsRepeat(level: number, message: string): boolean {
    if (level !== levels.warn) return false;
    const minute = Math.floor(this.#drain.now() / minuteMs);
    if (minute !== this.#minute || this.#repeats.size > maxCountedMessages) this.#repeats.clear();
    this.#minute = minute;
    const count = (this.#repeats.get(message) ?? 0) + 1;
    this.#repeats.set(message, count);
    if (count <= this.#drain.maxRepeats()) return false;
    this.#losses.repeated++;
    this.#drain.wake();
    return true;
  }

  add(line: LogLine): void {
    const { level, msg, component, request, player, match, time: _time, pid: _pid, ...details } = line;
    const isError = level >= levels.error;
    if (this.size >= this.#drain.capacity()) {
      this.#losses.overflowed++;
      // The first entries of a flood stay, since they tell how it began.
      if (!isError || this.#others.pop() === undefined) return;
    }
    (isError ? this.#errors : this.#others).push({
      seq: ++this.#seq,
      at: this.#drain.now(),
      level,
      message: label(msg) ?? '',
      component: label(component),
      request: label(request),
      player: label(player),
      match: label(match),
      details,
    });
    this.#drain.wake();
  }

  /** Takes out the oldest entries. */
  take(limit: number): Entry[] {
    const oldest = [...this.#errors.slice(0, limit), ...this.#others.slice(0, limit)]
      .sort((a, b) => a.seq - b.seq)
      .slice(0, limit);
    const errors = oldest.filter(({ level }) => level >= levels.error).length;
    this.#errors.splice(0, errors);
    this.#others.splice(0, oldest.length - errors);
    return oldest;
  }

  countRefused(count: number): void {
    this.#losses.refused += count;
  }

  /** What has been lost since this was last asked; null if nothing has. */
  takeLosses(): Losses | null {
    const losses = this.#losses;
    this.#losses = { overflowed: 0, repeated: 0, refused: 0 };
    return Object.values(losses).some((count) => count > 0) ? losses : null;
  }
}
