import { EventEmitter } from 'node:events';
import type { Procedures } from '../../db/schema/index.ts';
import type { Clock } from '../clock/clock.ts';
import type { ConstantReader } from '../constants/constant.ts';
import { minuteMs } from '../durations.ts';
import { bufferEntries, repeatsPerMinute } from './constants.ts';
import { type LogLine, levels } from './line.ts';

type Entry = Procedures['logs.append']['args']['entries'][number];

/** Entries that were never stored, by cause. */
interface Losses {
  overflowed: number;
  repeated: number;
  refused: number;
}

const maxCountedMessages = 1000;

function label(value: unknown): string | null {
  return typeof value === 'string' ? value : null;
}

/** Holds entries until they are stored, and counts those that it cannot hold. `pending` fires for both. */
export class LogBuffer extends EventEmitter<{ pending: [] }> {
  // Two lists, so that an error can take the place of a lesser entry at no cost.
  private readonly errors: Entry[] = [];
  private readonly others: Entry[] = [];
  private readonly repeats = new Map<string, number>();
  private minute = 0;
  private seq = 0;
  private losses: Losses = { overflowed: 0, repeated: 0, refused: 0 };
  private clock: Pick<Clock, 'now'> = Date;
  private constants: Pick<ConstantReader, 'get'> = { get: (constant) => constant.default };

  get size(): number {
    return this.errors.length + this.others.length;
  }

  /** The log starts before the database, so until this call it uses the wall clock and the default limits. */
  configure(clock: Clock, constants: ConstantReader): void {
    this.clock = clock;
    this.constants = constants;
  }

  /** True for a warning that has been logged often enough this minute, as happens while the database is away. */
  skipsRepeat(level: number, message: string): boolean {
    if (level !== levels.warn) return false;
    const minute = Math.floor(this.clock.now() / minuteMs);
    if (minute !== this.minute || this.repeats.size > maxCountedMessages) this.repeats.clear();
    this.minute = minute;
    const count = (this.repeats.get(message) ?? 0) + 1;
    this.repeats.set(message, count);
    if (count <= this.constants.get(repeatsPerMinute)) return false;
    this.losses.repeated++;
    this.emit('pending');
    return true;
  }

  add(line: LogLine): void {
    const { level, msg, component, request, player, match, time: _time, pid: _pid, ...details } = line;
    const isError = level >= levels.error;
    if (this.size >= this.constants.get(bufferEntries)) {
      this.losses.overflowed++;
      // The first entries of a flood stay, since they tell how it began.
      if (!isError || this.others.pop() === undefined) return;
    }
    (isError ? this.errors : this.others).push({
      seq: ++this.seq,
      at: this.clock.now(),
      level,
      message: label(msg) ?? '',
      component: label(component),
      request: label(request),
      player: label(player),
      match: label(match),
      details,
    });
    this.emit('pending');
  }

  /** Takes out the oldest entries. */
  take(limit: number): Entry[] {
    const oldest = [...this.errors.slice(0, limit), ...this.others.slice(0, limit)]
      .sort((a, b) => a.seq - b.seq)
      .slice(0, limit);
    const errors = oldest.filter(({ level }) => level >= levels.error).length;
    this.errors.splice(0, errors);
    this.others.splice(0, oldest.length - errors);
    return oldest;
  }

  countRefused(count: number): void {
    this.losses.refused += count;
  }

  /** What has been lost since this was last asked; null if nothing has. */
  takeLosses(): Losses | null {
    const losses = this.losses;
    this.losses = { overflowed: 0, repeated: 0, refused: 0 };
    return Object.values(losses).some((count) => count > 0) ? losses : null;
  }
}
