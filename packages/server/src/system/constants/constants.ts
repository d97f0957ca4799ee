import { type Database, DatabaseUnavailable } from '../../db/database.ts';
import type { Bus } from '../bus/bus.ts';
import type { Clock } from '../clock/clock.ts';
import type { Logger } from '../logger/logger.ts';
import type { Task } from '../ticker/task.ts';
import { type Cache, createCache, type Setting } from './cache.ts';
import type { Constant, ConstantValue } from './constant.ts';
import { type HistoryFilter, type HistoryPage, readChange, readHistory } from './history.ts';
import { findProblem, type Problem } from './values.ts';

const topic = 'constants';

interface Edit {
  readonly name: string;
  /** Null resets it. */
  readonly value: ConstantValue | null;
  /** The version that the editor saw, if it matters. */
  readonly version?: number;
}

export type Outcome =
  | { readonly status: 'stored' }
  | { readonly status: 'invalid'; readonly problems: readonly Problem[] }
  | { readonly status: 'changed_meanwhile'; readonly names: readonly string[] };

/** A change is in force on this node by the time that it resolves. `actor` is recorded as having made it. */
export interface Constants extends Pick<Cache, 'get' | 'subscribe' | 'list'> {
  set(name: string, value: ConstantValue, actor: string): Promise<Problem | null>;
  /** All or nothing. */
  change(edits: readonly Edit[], actor: string): Promise<Outcome>;
  /** Null if there is no such change. */
  revert(changeId: number, actor: string): Promise<Outcome | null>;
  history(filter: HistoryFilter): Promise<HistoryPage>;
  reload(): Promise<void>;
  readonly tasks: readonly Task[];
}

interface Dependencies {
  readonly database: Database;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly declarations: readonly Constant[];
}

function findProblems(cache: Cache, edits: readonly Edit[]): Problem[] {
  return edits.flatMap(({ name, value }, index) => {
    const problem = edits.slice(0, index).some((earlier) => earlier.name === name)
      ? { path: 'name', message: `${name} is given twice` }
      : findProblem(cache.find(name), name, value);
    return problem ? [{ ...problem, path: `edits.${index}.${problem.path}` }] : [];
  });
}

export async function loadConstants({ database, bus, clock, declarations, ...rest }: Dependencies): Promise<Constants> {
  const logger = rest.logger.child({ component: 'constants' });
  const cache = createCache(declarations, logger);
  let queue: Promise<unknown> = Promise.resolve();

  /** Reads and writes take turns, or a slow read could undo a later write. */
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = queue.then(work);
    queue = Promise.allSettled([done]).then(() => null);
    return done;
  }

  function read(): Promise<Setting[]> {
    return inTurn(async () => {
      const settings = await database.views.selectFrom('constants.settings').selectAll().execute();
      cache.fill(settings);
      return settings;
    });
  }

  async function reload(): Promise<void> {
    await read();
  }

  function onNews(): void {
    reload().catch((error: unknown) => {
      const level = error instanceof DatabaseUnavailable ? 'warn' : 'error';
      logger[level]({ err: error }, 'The constants could not be read again, so their last values stay in force');
    });
  }

  async function change(given: readonly Edit[], actor: string): Promise<Outcome> {
    const problems = findProblems(cache, given);
    if (problems.length > 0) return { status: 'invalid', problems };
    const edits = given.map((edit) =>
      edit.value === cache.find(edit.name)?.default ? { ...edit, value: null } : edit,
    );
    return inTurn(async () => {
      const { conflicts, settings } = await database.call('constants.set', { edits, actor, now: clock.now() });
      cache.fill(settings);
      if (conflicts.length > 0) return { status: 'changed_meanwhile', names: conflicts };
      bus.publish(topic, 'changed');
      return { status: 'stored' };
    });
  }

  async function revert(changeId: number, actor: string): Promise<Outcome | null> {
    const past = await readChange(database, changeId);
    if (!past) return null;
    const settings = await read();
    const edits = past.edits
      .filter(({ name }) => cache.find(name))
      .map(({ name, previous, value }) => {
        // A value that went away and came back may be reverted too, so that changes can be undone one after another.
        const standing = settings.find((setting) => setting.name === name && setting.value === value);
        return { name, value: previous, version: standing?.version ?? changeId };
      });
    return change(edits, actor);
  }

  bus.subscribe(topic, { onHint: onNews, onGap: onNews });
  await reload();

  return {
    get: cache.get,
    subscribe: cache.subscribe,
    list: cache.list,
    change,
    revert,
    reload,
    history: (filter) => readHistory(database, filter),

    async set(name: string, value: ConstantValue, actor: string): Promise<Problem | null> {
      const problem = findProblem(cache.find(name), name, value);
      if (!problem) await change([{ name, value }], actor);
      return problem;
    },

    tasks: [
      {
        name: 'constants.reload',
        description: 'Reads the constants again, in case the news of a change was lost.',
        schedule: { everyTicks: 15 },
        scope: 'node',
        run: reload,
      },
    ],
  };
}
