import type { Database } from '../../db/database.ts';
import type { Bus } from '../bus/bus.ts';
import type { Clock } from '../clock/clock.ts';
import type { Task } from '../ticker/task.ts';
import type { Constant, ConstantReader, ConstantValue } from './constant.ts';
import { describeAllowed, isAllowed, nearestAllowed } from './values.ts';

const topic = 'constants';

type ListedConstant = Constant & { readonly value: ConstantValue };

/** Which argument of `set` is wrong, and why. */
interface Problem {
  readonly path: 'name' | 'value';
  readonly message: string;
}

export interface Constants extends ConstantReader {
  /** Every declaration with its value, by name. */
  list(): ListedConstant[];
  /** Null once the value is stored and in force. `actor` is recorded as having changed it. */
  set(name: string, value: unknown, actor: string): Promise<Problem | null>;
  readonly tasks: readonly Task[];
}

interface Dependencies {
  readonly database: Database;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly declarations: readonly Constant[];
}

interface Entry {
  readonly constant: Constant;
  readonly listeners: Set<() => void>;
  value: ConstantValue;
}

function makeEntries(declarations: readonly Constant[]): ReadonlyMap<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const constant of declarations.toSorted((a, b) => a.name.localeCompare(b.name, 'en'))) {
    if (entries.has(constant.name)) throw new Error(`The constant ${constant.name} is declared twice`);
    if (!isAllowed(constant, constant.default)) throw new Error(`The default of ${describeAllowed(constant)}`);
    entries.set(constant.name, { constant, listeners: new Set(), value: constant.default });
  }
  return entries;
}

/** Listeners hear only once every value is in place, so none sees half of a change. */
function apply(values: readonly (readonly [Entry, ConstantValue])[]): void {
  const changes = values.filter(([entry, value]) => entry.value !== value);
  for (const [entry, value] of changes) entry.value = value;
  for (const listener of changes.flatMap(([entry]) => [...entry.listeners])) listener();
}

export async function loadConstants({ database, bus, clock, declarations }: Dependencies): Promise<Constants> {
  const entries = makeEntries(declarations);
  let queue: Promise<unknown> = Promise.resolve();

  /** Reads and writes take turns, or a slow read could undo a later write. */
  function inTurn(work: () => Promise<void>): Promise<void> {
    const done = queue.then(work);
    queue = Promise.allSettled([done]).then(() => null);
    return done;
  }

  function reload(): Promise<void> {
    return inTurn(async () => {
      const rows = await database.views.selectFrom('constants.overrides').select(['name', 'value']).execute();
      const stored = new Map(rows.map(({ name, value }) => [name, value]));
      apply([...entries].map(([name, entry]) => [entry, nearestAllowed(entry.constant, stored.get(name))]));
    });
  }

  function onNews(): void {
    // If this fails, the task below tries again, and its failures are reported.
    reload().catch(() => {});
  }

  function entryOf({ name }: Constant): Entry {
    const entry = entries.get(name);
    if (!entry) throw new Error(`The constant ${name} is not among the declarations`);
    return entry;
  }

  bus.subscribe(topic, { onHint: onNews, onGap: onNews });
  await reload();

  return {
    get<Value extends ConstantValue>(constant: Constant<Value>): Value {
      return entryOf(constant).value as Value;
    },

    subscribe(constant: Constant, onChange: () => void): () => void {
      const { listeners } = entryOf(constant);
      listeners.add(onChange);
      return () => void listeners.delete(onChange);
    },

    list(): ListedConstant[] {
      return [...entries.values()].map(({ constant, value }) => ({ ...constant, value }));
    },

    async set(name: string, value: unknown, actor: string): Promise<Problem | null> {
      const entry = entries.get(name);
      if (!entry) return { path: 'name', message: `There is no constant named ${name}` };
      if (!isAllowed(entry.constant, value)) return { path: 'value', message: describeAllowed(entry.constant) };

      const changes = [{ name, value: value === entry.constant.default ? null : value }];
      await inTurn(async () => {
        await database.call('constants.set', { changes, actor, now: clock.now() });
        bus.publish(topic, 'changed');
        apply([[entry, value]]);
      });
      return null;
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
