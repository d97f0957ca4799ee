import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import postgres from 'postgres';
import { freePort, startCluster } from '../../packages/server/test/support/postgres-cluster.ts';

export const root = join(import.meta.dirname, '../..');

/** A server under test, in a process of its own, on loopback. */
export class Server {
  readonly port: number;
  readonly #child: ChildProcess;

  private constructor(port: number, child: ChildProcess) {
    this.port = port;
    this.#child = child;
  }

  static async start(script: string, variables: Record<string, string> = {}): Promise<Server> {
    const port = await freePort();
    const child = fork(join(root, script), {
      env: { PATH: process.env.PATH, NODE_ENV: 'production', PORT: String(port), ...variables },
      execArgv: ['--expose-gc', '--import', join(root, 'bench/peers/probe.js')],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    await new Promise((resolve, reject) => {
      child.stdout?.on('data', (text) => /listening|is open at/.test(String(text)) && resolve(null));
      child.once('exit', () => reject(new Error(`${script} did not start`)));
    });
    return new Server(port, child);
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  cpuMicroseconds(): Promise<number> {
    return this.#ask({ ask: 'cpu' });
  }

  memory(collect: boolean): Promise<NodeJS.MemoryUsage> {
    return this.#ask({ ask: 'memory', collect });
  }

  async profile<Outcome>(file: string, work: () => Promise<Outcome>): Promise<Outcome> {
    await this.#ask({ ask: 'startProfile' });
    const outcome = await work();
    await this.#ask({ ask: 'saveProfile', file });
    return outcome;
  }

  async stop(): Promise<void> {
    if (this.#child.kill('SIGKILL')) await once(this.#child, 'exit');
  }

  async #ask<Answer>(question: object): Promise<Answer> {
    this.#child.send(question);
    return (await once(this.#child, 'message'))[0].answer;
  }
}

export interface Postgres {
  newDatabase(): Promise<string>;
  cpuMicroseconds(): number;
  remove(): Promise<void>;
}

/** The fields of /proc/PID/stat after the command's name, or none if the process has gone. */
function statOf(pid: string): number[] {
  try {
    return (readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1) ?? '').split(' ').map(Number);
  } catch {
    return [];
  }
}

/** A throw-away Postgres with its default settings, so with fsync and synchronous commits on. */
export async function startPostgres(): Promise<Postgres> {
  const cluster = await startCluster();
  const sql = postgres(cluster.url, { max: 1 });
  const [backend] = await sql`select pg_backend_pid() as pid, current_setting('fsync') as fsync`;
  if (backend?.fsync !== 'on') throw new Error('fsync is off');
  const postmaster = statOf(String(backend.pid))[1];
  let databases = 0;

  return {
    async newDatabase(): Promise<string> {
      const name = `bench_${++databases}`;
      await sql.unsafe(`create database ${name}`);
      return cluster.url.replace(/postgres$/, name);
    },

    cpuMicroseconds(): number {
      const own = readdirSync('/proc')
        .map((pid) => ({ pid: Number(pid), stat: /^\d+$/.test(pid) ? statOf(pid) : [] }))
        .filter(({ pid, stat }) => pid === postmaster || stat[1] === postmaster);
      // User and system time, of each process and of its children that have ended, in hundredths of a second.
      return 10_000 * own.flatMap(({ stat }) => stat.slice(11, 15)).reduce((sum, ticks) => sum + ticks, 0);
    },

    async remove(): Promise<void> {
      await sql.end();
      await cluster.remove();
    },
  };
}
