import { DatabaseUnavailable } from '../db/database.ts';
import type { Bus } from './bus/bus.ts';
import type { Logger } from './logger/logger.ts';
import { SingleFlight } from './single-flight.ts';
import type { Schedule, Task } from './ticker/task.ts';

/** Something that a node keeps in memory, and that any node may change in Postgres. */
interface Source {
  readonly topic: string;
  /** The task that makes up for a lost hint. */
  readonly task?: Pick<Task, 'name' | 'description' | 'schedule'>;
  /** Reads all of it again. Runs never overlap, so a slow one cannot undo a later one. */
  reload(): Promise<void>;
  /** Reads only the part that a hint names. */
  reloadOne?(key: string): unknown;
}

export interface Reloadable {
  reload(): Promise<void>;
  /** Call after a commit: this node reloads, and the others get a hint. Never rejects. */
  invalidate(key?: string): Promise<void>;
}

/** Keeps what a node holds in memory current: it reloads on a hint, after a gap in the bus, and on a timer. */
export class Reloader {
  constructor(
    private readonly bus: Bus,
    private readonly schedule: Schedule,
    private readonly logger: Logger,
  ) {}

  register(source: Source): Reloadable {
    const { topic, task } = source;
    const flight = new SingleFlight(source.reload);
    const reload = (): Promise<void> => flight.run();
    const catchUp = async (key?: string): Promise<void> => {
      try {
        await (key !== undefined && source.reloadOne ? source.reloadOne(key) : reload());
      } catch (err) {
        const level = err instanceof DatabaseUnavailable ? 'warn' : 'error';
        this.logger[level]({ component: topic, err }, 'A reload failed, so the last values stay in force');
      }
    };
    this.bus.subscribe(topic, { onHint: catchUp, onGap: catchUp });
    if (task) this.schedule.add({ ...task, scope: 'node', run: reload });
    return {
      reload,
      invalidate: (key = 'changed') => {
        this.bus.publish(topic, key);
        return catchUp(key);
      },
    };
  }
}
