import type { Views } from '../../db/schema/index.ts';
import type { Logger } from '../logger/logger.ts';
import type { Constant, ConstantReader, ConstantValue } from './constant.ts';
import { describeAllowed, isAllowed, nearestAllowed } from './values.ts';

export type Setting = Views['constants.settings'];

export interface ListedConstant extends Constant {
  readonly value: ConstantValue;
  /** The id of its last change, or 0. */
  readonly version: number;
  readonly changedBy: string | null;
  readonly changedAt: number | null;
}

/** The values in force on this node. */
export interface Cache extends ConstantReader {
  /** Every declaration with its value, by name. */
  list(): ListedConstant[];
  find(name: string): Constant | undefined;
  /** Takes all that is stored. Listeners hear only once every value is in place, so none sees half of a change. */
  fill(settings: readonly Setting[]): void;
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

export function createCache(declarations: readonly Constant[], logger: Logger): Cache {
  const entries = makeEntries(declarations);
  let stored: ReadonlyMap<string, Setting> = new Map();

  function entryOf({ name }: Constant): Entry {
    const entry = entries.get(name);
    if (!entry) throw new Error(`The constant ${name} is not among the declarations`);
    return entry;
  }

  function tell({ constant, listeners }: Entry): void {
    for (const listener of [...listeners]) {
      try {
        listener();
      } catch (error) {
        logger.error({ err: error, constant: constant.name }, 'A subscriber to a constant failed');
      }
    }
  }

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
      return [...entries.values()].map(({ constant, value }) => {
        const { version = 0, changedBy = null, changedAt = null } = stored.get(constant.name) ?? {};
        return { ...constant, value, version, changedBy, changedAt };
      });
    },

    find: (name) => entries.get(name)?.constant,

    fill(settings: readonly Setting[]): void {
      stored = new Map(settings.map((setting) => [setting.name, setting]));
      const changed: Entry[] = [];
      for (const [name, entry] of entries) {
        const value = nearestAllowed(entry.constant, stored.get(name)?.value);
        if (value !== entry.value) changed.push(entry);
        entry.value = value;
      }
      for (const entry of changed) tell(entry);
    },
  };
}
