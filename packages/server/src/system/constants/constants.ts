import { EventEmitter } from 'node:events';
import type { Database } from '../../db/database.ts';
import type { Views } from '../../db/schema/index.ts';
import { StartupError } from '../../startup-error.ts';
import type { Clock } from '../clock/clock.ts';
import type { Logger } from '../logger/logger.ts';
import { readPage } from '../page.ts';
import type { Reloadable, Reloader } from '../reloader.ts';
import {
  type Constant,
  type ConstantReader,
  type ConstantValue,
  describeAllowed,
  findProblem,
  isAllowed,
  type ListedConstant,
  nearestAllowed,
  type Problem,
} from './constant.ts';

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

interface HistoryQuery {
  readonly name?: string;
  readonly after?: number;
  readonly limit: number;
}

/** The values in force, held in memory. A change resolves after this node has reloaded, and records its `actor`. */
export class Constants implements ConstantReader {
  private readonly entries = new Map<string, { readonly constant: Constant; value: ConstantValue }>();
  private stored = new Map<string, Views['constants.settings']>();
  /** Each event has the name of the constant that changed. */
  private readonly changes = new EventEmitter<Record<string, []>>().setMaxListeners(0);
  private readonly source: Reloadable;

  /** Holds the defaults until the first `reload`. */
  constructor(
    declarations: readonly Constant[],
    private readonly database: Database,
    private readonly clock: Clock,
    reloader: Reloader,
    private readonly logger: Logger,
  ) {
    for (const constant of declarations.toSorted((a, b) => a.name.localeCompare(b.name, 'en'))) {
      if (this.entries.has(constant.name)) {
        // An installed game's id and tunable may spell the name of another constant.
        throw new StartupError(`The constant ${constant.name} is declared twice: rename the game or its tunable.`);
      }
      if (!isAllowed(constant, constant.default)) throw new Error(`The default of ${describeAllowed(constant)}`);
      this.entries.set(constant.name, { constant, value: constant.default });
    }
    this.source = reloader.register({
      topic: 'constants',
      task: {
        name: 'constants.reload',
        description: 'Reads the constants again, in case the news of a change was lost.',
        schedule: { everyTicks: 15 },
      },
      reload: () => this.read(),
    });
  }

  reload(): Promise<void> {
    return this.source.reload();
  }

  get<Value extends ConstantValue>({ name }: Constant<Value>): Value {
    const entry = this.entries.get(name);
    if (!entry) throw new Error(`The constant ${name} is not among the declarations`);
    return entry.value as Value;
  }

  subscribe(constant: Constant, onChange: () => void): () => void {
    const { name } = constant;
    // Throws if it is not declared.
    this.get(constant);
    const listener = (): void => {
      try {
        onChange();
      } catch (err) {
        this.logger.error({ component: 'constants', err, constant: name }, 'A subscriber to a constant failed');
      }
    };
    this.changes.on(name, listener);
    return () => void this.changes.off(name, listener);
  }

  /** Every declaration with its value, by name. */
  list(): ListedConstant[] {
    return [...this.entries.values()].map(({ constant, value }) => {
      const { version = 0, changedBy = null, changedAt = null } = this.stored.get(constant.name) ?? {};
      return { ...constant, value, version, changedBy, changedAt };
    });
  }

  async set(name: string, value: ConstantValue, actor: string): Promise<Problem | null> {
    const problem = findProblem(this.find(name), name, value);
    if (!problem) await this.change([{ name, value }], actor);
    return problem;
  }

  /** All or nothing. */
  async change(given: readonly Edit[], actor: string): Promise<Outcome> {
    const problems = given.flatMap(({ name, value }, index) => {
      const problem = given.slice(0, index).some((earlier) => earlier.name === name)
        ? { path: 'name', message: `${name} is given twice` }
        : findProblem(this.find(name), name, value);
      return problem ? [{ ...problem, path: `edits.${index}.${problem.path}` }] : [];
    });
    if (problems.length > 0) return { status: 'invalid', problems };
    const edits = given.map((edit) => (edit.value === this.find(edit.name)?.default ? { ...edit, value: null } : edit));
    const { conflicts } = await this.database.call('constants.set', { edits, actor, now: this.clock.now() });
    await (conflicts.length > 0 ? this.reload() : this.source.invalidate());
    return conflicts.length > 0 ? { status: 'changed_meanwhile', names: conflicts } : { status: 'stored' };
  }

  /** Null if there is no such change. */
  async revert(changeId: number, actor: string): Promise<Outcome | null> {
    const changes = this.database.views.selectFrom('constants.changes');
    const past = await changes.selectAll().where('id', '=', changeId).executeTakeFirst();
    if (!past) return null;
    await this.reload();
    const edits = past.edits
      .filter(({ name }) => this.find(name))
      .map(({ name, previous, value }) => {
        // A value that went away and came back may be reverted too, so that changes can be undone one after another.
        const current = this.stored.get(name);
        return { name, value: previous, version: current?.value === value ? current.version : changeId };
      });
    return this.change(edits, actor);
  }

  async history({
    name,
    after,
    limit,
  }: HistoryQuery): Promise<{ changes: Views['constants.changes'][]; next: number | null }> {
    const { views } = this.database;
    let query = views.selectFrom('constants.changes').selectAll().orderBy('id', 'desc');
    if (after !== undefined) query = query.where('id', '<', after);
    if (name !== undefined) {
      query = query.where('id', 'in', views.selectFrom('constants.edits').select('changeId').where('name', '=', name));
    }
    const { rows, next } = await readPage(
      limit,
      (size) => query.limit(size).execute(),
      ({ id }) => id,
    );
    return { changes: rows, next };
  }

  private find(name: string): Constant | undefined {
    return this.entries.get(name)?.constant;
  }

  private async read(): Promise<void> {
    const settings = await this.database.views.selectFrom('constants.settings').selectAll().execute();
    this.stored = new Map(settings.map((setting) => [setting.name, setting]));
    const changed: string[] = [];
    for (const [name, entry] of this.entries) {
      const value = nearestAllowed(entry.constant, this.stored.get(name)?.value);
      if (value !== entry.value) changed.push(name);
      entry.value = value;
    }
    // Only once every value is in place, so that no listener sees half of a change.
    for (const name of changed) this.changes.emit(name);
  }
}
