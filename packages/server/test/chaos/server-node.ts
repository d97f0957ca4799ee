import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';

/** How long a balancer's health check takes to give up on a frozen node. */
const healthCheckMs = 2000;

/** One server process on loopback, which can be ended and started again. */
export class ServerNode {
  /** Each end that nobody asked for, and each failed exit after SIGTERM. */
  readonly deaths: string[] = [];
  /** The lines that it logged as errors. */
  readonly errors: string[] = [];
  readonly #bin: string;
  readonly #variables: NodeJS.ProcessEnv;
  #child: ChildProcess | null = null;
  #url: string | null = null;
  #endedBy: NodeJS.Signals | null = null;
  #frozenAt = Number.POSITIVE_INFINITY;

  constructor(bin: string, variables: NodeJS.ProcessEnv) {
    this.#bin = bin;
    this.#variables = variables;
  }

  /** It changes with each start. */
  get url(): string {
    if (this.#url === null) throw new Error('The node is not running');
    return this.#url;
  }

  /** Whether a balancer would send it a new connection. */
  get inService(): boolean {
    return this.#url !== null && performance.now() < this.#frozenAt + healthCheckMs;
  }

  /** Resolves once it serves. */
  start(): Promise<void> {
    const child = spawn(process.execPath, [this.#bin], {
      cwd: dirname(this.#bin),
      env: { HOST: '127.0.0.1', PORT: '0', RATE_LIMITS: 'off', LOG_LEVEL: 'error', ...this.#variables },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const abandon = (): unknown => child.kill('SIGKILL');
    process.once('exit', abandon);
    this.#child = child;
    this.#endedBy = null;
    this.#frozenAt = Number.POSITIVE_INFINITY;
    let complaints = '';
    child.stderr.on('data', (text) => {
      complaints += text;
    });
    return new Promise((resolve, reject) => {
      createInterface(child.stdout).on('line', (line) => {
        if (line.startsWith('{')) this.errors.push(line);
        const url = /^Parlour is open at (\S+)\/$/.exec(line)?.[1];
        if (url === undefined) return;
        this.#url = url;
        resolve();
      });
      child.once('close', (code, signal) => {
        process.off('exit', abandon);
        this.#child = null;
        this.#url = null;
        const death = `A node ended with ${signal ?? `code ${code}`}: ${complaints}`;
        if (this.#endedBy === null || (this.#endedBy === 'SIGTERM' && code !== 0)) this.deaths.push(death);
        reject(new Error(death));
      });
    });
  }

  async stop(signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    if (!this.#child) return;
    this.#endedBy = signal;
    this.#url = null;
    this.#child.kill(signal);
    await once(this.#child, 'close');
  }

  freeze(): void {
    this.#child?.kill('SIGSTOP');
    this.#frozenAt = performance.now();
  }

  thaw(): void {
    this.#child?.kill('SIGCONT');
    this.#frozenAt = Number.POSITIVE_INFINITY;
  }
}
