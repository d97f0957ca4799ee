import type { Database } from '../../db/database.ts';
import type { Views } from '../../db/schema/index.ts';
import { type Cancel, type Clock, waitAtMost } from '../clock/clock.ts';
import { type Constant, type ConstantReader, integerConstant } from '../constants/constant.ts';
import type { Logger } from '../logger/logger.ts';
import type { Reloadable, Reloader } from '../reloader.ts';
import { type Run, TaskRunner } from './runner.ts';
import { type Slot, slotAt } from './slots.ts';
import type { Task } from './task.ts';

const period = integerConstant({
  name: 'ticker.periodMs',
  category: 'ticker',
  description: 'The master period. Frequent tasks run at multiples of it.',
  unit: 'milliseconds',
  default: 1000,
  min: 50,
  max: 60_000,
});

const taskTimeout = integerConstant({
  name: 'ticker.taskTimeoutSeconds',
  category: 'ticker',
  description: 'How long a task may run before it is reported and told to stop.',
  unit: 'seconds',
  default: 300,
  min: 1,
  max: 86_400,
});

export const tickerConstants: readonly Constant[] = [period, taskTimeout];

/** On a resting node, no frequent task runs more often than this. */
const restingPeriodMs = 30_000;
const stopGraceMs = 5000;
/** In case a hint was lost. The controls are not reloaded by a task, since a task could be paused. */
const reloadControlsMs = 15_000;

type Row = Omit<Views['ticker.tasks'], 'name'>;

interface ListedTask extends Omit<Task, 'run'>, Omit<Row, 'requests' | 'claimedRequests' | 'leaseUntil'> {
  readonly running: boolean;
  readonly nextRunAt: number | null;
}

const neverRun: Row = {
  paused: false,
  requests: 0,
  claimedRequests: 0,
  leaseUntil: null,
  lastRunAt: null,
  lastDurationMs: null,
  lastOutcome: null,
  lastError: null,
  lastSummary: null,
};

/** What administrators have asked of each task. */
type Controls = ReadonlyMap<string, Pick<Row, 'paused' | 'requests'>>;

interface TaskState {
  readonly task: Task;
  slot: Slot;
  /** The start of the latest slot that is known to have been run. */
  doneSlot: number;
  /** How many requests for a run are known to have been answered. */
  doneRequests: number;
  run: Run | null;
}

/** A frequent task runs as soon as it is first scheduled. A calendar task waits for its time. */
function runsAtOnce(task: Task): boolean {
  return 'everyTicks' in task.schedule;
}

/** Starts each task when it is due. A run that is cut short is repeated, so a task must be safe to run twice. */
export class Ticker {
  private readonly logger: Logger;
  private readonly runner: TaskRunner;
  private readonly states: readonly TaskState[];
  private readonly source: Reloadable;
  private controls: Controls | null = null;
  private controlsAtStart: Controls | null = null;
  private controlsStaleAt = 0;
  private started = false;
  private claiming: Promise<void> | null = null;
  private cancelTick: Cancel = () => {};
  private unsubscribe: Cancel = () => {};

  constructor(
    tasks: readonly Task[],
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly constants: ConstantReader,
    reloader: Reloader,
    logger: Logger,
    private readonly isResting = (): boolean => false,
  ) {
    this.logger = logger.child({ component: 'ticker' });
    this.runner = new TaskRunner(database, clock, this.logger);
    this.states = tasks.map((task) => {
      const slot = this.slotOf(task);
      const doneSlot = task.scope === 'node' && !runsAtOnce(task) ? slot.start : 0;
      return { task, slot, doneSlot, doneRequests: 0, run: null };
    });
    this.source = reloader.register({ topic: 'ticker', reload: () => this.readControls() });
  }

  /** Resolves once it has read which tasks are paused, and set the others going. Never rejects. */
  start(): Promise<void> {
    this.started = true;
    this.unsubscribe = this.constants.subscribe(period, () => this.tick());
    this.scheduleTick();
    return this.source.reload();
  }

  /** Signals the running tasks, and waits a few seconds for them to return. */
  async stop(): Promise<void> {
    this.started = false;
    this.unsubscribe();
    this.cancelTick();
    // A claim that is on its way may start more runs.
    await waitAtMost(this.clock, stopGraceMs, Promise.all([this.endRuns(), this.claiming?.then(() => this.endRuns())]));
    const stuck = this.states.filter(({ run }) => run !== null);
    if (stuck.length === 0 && !this.claiming) return;
    this.logger.warn({ tasks: stuck.map(({ task }) => task.name) }, 'Closing without waiting for some tasks');
    for (const { run } of stuck) run?.abandon();
  }

  has(name: string): boolean {
    return this.states.some(({ task }) => task.name === name);
  }

  /** On every node. A run that is under way goes on to its end. */
  async setPaused(name: string, paused: boolean): Promise<void> {
    await this.database.call('ticker.setPaused', { name, paused });
    await this.source.invalidate();
  }

  /** Asks for one run, paused or not, after any that is under way. A node task runs on every node. */
  async requestRun(name: string): Promise<void> {
    await this.database.call('ticker.requestRun', { name });
    await this.source.invalidate();
  }

  /** Asks for a run of a cluster task, unless one is waiting, is under way, or has succeeded within `recentMs`. */
  async requestRunOnce(name: string, recentMs: number): Promise<void> {
    await this.database.call('ticker.requestRunOnce', { name, since: this.clock.now() - recentMs });
    await this.source.invalidate();
  }

  /** The tasks by name, with what is on record about each. */
  async list(): Promise<{ periodMs: number; tasks: ListedTask[] }> {
    const periodMs = this.constants.get(period);
    const now = this.clock.now();
    const rows = await this.readRows();
    const tasks = this.states.map(({ task: { name, description, schedule, scope }, run }): ListedTask => {
      const { requests, claimedRequests, leaseUntil, ...record } = rows.get(name) ?? neverRun;
      const requested = scope === 'cluster' && requests > claimedRequests;
      const scheduledAt = record.paused ? null : slotAt(schedule, periodMs, now).end;
      const running = scope === 'cluster' ? (leaseUntil ?? 0) > now : run !== null;
      return { ...record, name, description, schedule, scope, running, nextRunAt: requested ? now : scheduledAt };
    });
    return { periodMs, tasks: tasks.sort((a, b) => a.name.localeCompare(b.name, 'en')) };
  }

  private async readRows(): Promise<ReadonlyMap<string, Row>> {
    const rows = await this.database.views.selectFrom('ticker.tasks').selectAll().execute();
    return new Map(rows.map((row) => [row.name, row]));
  }

  private async readControls(): Promise<void> {
    this.controlsStaleAt = Infinity;
    const rows = await this.runner.attempt('ticker.controls', () => this.readRows());
    this.controlsStaleAt = rows ? this.clock.now() + reloadControlsMs : 0;
    if (!rows) return;
    this.controls = rows;
    this.controlsAtStart ??= rows;
    this.dispatch();
  }

  /** How many runs have been asked for. A node task counts only those since this node started. */
  private requestsOf({ name, scope }: Task): number {
    const before = scope === 'node' ? (this.controlsAtStart?.get(name)?.requests ?? 0) : 0;
    return (this.controls?.get(name)?.requests ?? 0) - before;
  }

  private slotOf({ schedule }: Task): Slot {
    const periodMs = this.constants.get(period);
    const slows = 'everyTicks' in schedule && schedule.everyTicks * periodMs < restingPeriodMs && this.isResting();
    return slows
      ? slotAt({ everyTicks: 1 }, restingPeriodMs, this.clock.now())
      : slotAt(schedule, periodMs, this.clock.now());
  }

  private scheduleTick(): void {
    const periodMs = this.constants.get(period);
    this.cancelTick();
    this.cancelTick = this.clock.after(periodMs - (this.clock.now() % periodMs), () => this.tick());
  }

  private tick(): void {
    this.scheduleTick();
    if (this.clock.now() >= this.controlsStaleAt) void this.source.reload();
    this.dispatch();
  }

  private dispatch(): void {
    // Until the controls have been read, any task might be paused.
    if (!this.started || !this.controls) return;
    const toClaim: TaskState[] = [];
    for (const state of this.states) {
      const { task } = state;
      if (runsAtOnce(task) || this.clock.now() >= state.slot.end) state.slot = this.slotOf(task);
      const requests = this.requestsOf(task);
      const isScheduled = state.slot.start > state.doneSlot && !this.controls.get(task.name)?.paused;
      if (state.run || !(isScheduled || requests > state.doneRequests)) continue;
      if (task.scope === 'cluster') toClaim.push(state);
      else {
        state.doneSlot = state.slot.start;
        state.doneRequests = requests;
        this.launch(state, null);
      }
    }
    if (toClaim.length > 0) this.claiming ??= this.claim(toClaim);
  }

  private async claim(due: readonly TaskState[]): Promise<void> {
    const asked = due.map((state) => ({ state, slot: state.slot, requests: this.requestsOf(state.task) }));
    const claims = await this.runner.claim(
      due.map(({ task, slot }) => ({ name: task.name, slot: slot.start, runsAtOnce: runsAtOnce(task) })),
    );
    this.claiming = null;
    if (!claims) return;
    for (const { state, slot, requests } of asked) {
      const status = claims.statuses[state.task.name];
      if (status === 'claimed') this.launch(state, claims.runId);
      if (status === 'done') state.doneSlot = slot.start;
      if (status === 'done' || status === 'paused') state.doneRequests = requests;
    }
  }

  private launch(state: TaskState, runId: string | null): void {
    state.run = this.runner.start(state.task, runId, this.constants.get(taskTimeout) * 1000);
    void state.run.ended.then(() => {
      state.run = null;
    });
  }

  private async endRuns(): Promise<void> {
    const runs = this.states.flatMap(({ run }) => run ?? []);
    for (const run of runs) run.interrupt();
    await Promise.all(runs.map(({ ended }) => ended));
  }
}
