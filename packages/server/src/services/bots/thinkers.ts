import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { type Choice, efforts, type Rules } from '@parlour/engine';
import { bundleRules, type Game } from '@parlour/loader';
import { Tinypool } from 'tinypool';
import type { Cancel, Clock } from '../../system/clock/clock.ts';
import type { Logger } from '../../system/logger/logger.ts';
import { type Question, think } from './think.ts';
import type { Task } from './worker.ts';

// One core is left for the server's own thread.
const maxThreads = Math.min(Math.max(availableParallelism() - 1, 1), 4);
/** Up to this many bots for each thread think in full. More share the same time between them. */
const fullPerThread = 2;
/** With less time than this to answer in, a bot's `deeper` gets less than its full effort. */
const fullShareMs = 800;
const idleMs = 60_000;
const maxHeapMebibytes = 512;

/** A worker cannot import TypeScript, so from source its module is bundled as a game is. */
async function findWorker(): Promise<string> {
  if (!import.meta.url.endsWith('.ts')) return new URL('./bot-worker.js', import.meta.url).href;
  return (await bundleRules(fileURLToPath(new URL('./worker.ts', import.meta.url)))).url;
}

/** The threads in which bots think. They start on first use, and stop when they have been idle. */
export class Thinkers {
  private workerUrl: Promise<string> | undefined;
  private pool: Tinypool | null = null;
  private stayUp: Cancel | undefined;
  private thinking = 0;

  constructor(
    private readonly installed: readonly Game[],
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  /** Plans to answer within `withinMs`. Rejects if the game's code fails, or on the signal. */
  async choose(rules: Rules, asked: Omit<Question, 'share'>, withinMs: number, signal: AbortSignal): Promise<Choice> {
    const ahead = this.thinking / maxThreads;
    const share = Math.min(1, fullPerThread / (ahead + 1), withinMs / (2 * efforts.hard.ms * (ahead + 1)));
    const question = { ...asked, share };
    const isQuick = rules.bot ? rules.bot.instant : asked.sight.level === 'easy';
    const task = isQuick ? null : this.taskOf(rules, question);
    return task ? this.run(task, signal) : think(rules, { ...question, share: rules.bot ? 0 : share });
  }

  /** For a reply that is waiting. Null if no thread has answered within `withinMs`. Rejects if the game's code fails. */
  chooseSoon(rules: Rules, asked: Omit<Question, 'share'>, withinMs: number): Promise<Choice> {
    // Shares fall along the queue (1, 1/3, 1/5), so that fifty at once take as long as three in full.
    const share = Math.min(1, withinMs / fullShareMs) / (2 * Math.floor(this.thinking / maxThreads) + 1);
    const task = this.taskOf(rules, { ...asked, share });
    if (!task) return Promise.resolve(null);
    // Aborting would end a thread that is at work, and starting another would make the whole queue late.
    const withdrawn = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    return new Promise((resolve, reject) => {
      const cancel = this.clock.after(withinMs, () => {
        Atomics.store(withdrawn, 0, 1);
        resolve(null);
      });
      this.run({ ...task, withdrawn })
        .then(resolve, reject)
        .finally(cancel);
    });
  }

  /** Null for rules that were made in memory, which cannot be sent to a thread. */
  private taskOf(rules: Rules, question: Question): Task | null {
    const moduleUrl = this.installed.find((game) => game.rules === rules)?.moduleUrl;
    return moduleUrl ? { moduleUrl, id: rules.id, version: rules.version, question } : null;
  }

  private async run(task: Task, signal?: AbortSignal): Promise<Choice> {
    this.stayUp?.();
    this.thinking++;
    try {
      this.workerUrl ??= findWorker();
      const filename = await this.workerUrl;
      signal?.throwIfAborted();
      this.pool ??= this.start(filename);
      return await this.pool.run(task, { signal });
    } finally {
      if (--this.thinking === 0 && this.pool) this.stayUp = this.clock.after(idleMs, () => void this.stop());
    }
  }

  async stop(): Promise<void> {
    const { pool } = this;
    this.pool = null;
    this.stayUp?.();
    await pool?.destroy();
  }

  private start(filename: string): Tinypool {
    const resourceLimits = { maxOldGenerationSizeMb: maxHeapMebibytes };
    // With a minimum of none, the pool would not replace a thread that it ends, and its queue would wait.
    const pool = new Tinypool({ filename, minThreads: 1, maxThreads, idleTimeout: idleMs, resourceLimits });
    return pool.on('error', (err) => this.logger.error({ err }, "A bots' thread failed"));
  }
}
