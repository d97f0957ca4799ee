import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findPostgres } from '../../../../scripts/find-postgres.ts';

export interface PostgresCluster {
  /** The superuser's address of the database `postgres`. */
  readonly url: string;
  /** Starts it again after `stop` or `crash`, on the same port. */
  start(): Promise<void>;
  stop(): Promise<void>;
  /** Ends every process at once, with no checkpoint: the next start recovers from the write-ahead log. */
  crash(): Promise<void>;
  restart(): Promise<void>;
  /** Ends it and deletes its files. */
  remove(): Promise<void>;
}

const programs = findPostgres();

/** False where only `TEST_DATABASE_URL` offers a Postgres, or nothing does. */
export const canStartCluster = programs !== null;

/** A throw-away Postgres on loopback. `settings` override postgresql.conf. With `primaryUrl`, a standby of that one. */
export async function startCluster(
  settings: Record<string, string> = {},
  primaryUrl?: string,
): Promise<PostgresCluster> {
  if (programs === null) throw new Error('No Postgres server is installed');
  const user = unprivilegedUser();
  const folder = await mkdtemp(join(tmpdir(), 'parlour-cluster-'));
  if (user) await chown(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  const initdb = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  const copy = ['-D', folder, '-d', `${primaryUrl}`, '--write-recovery-conf', '--checkpoint=fast', '--no-sync'];
  await promisify(execFile)(
    join(programs, primaryUrl ? 'pg_basebackup' : 'initdb'),
    primaryUrl ? copy : initdb,
    options,
  );

  const port = await freePort();
  const conf = { port, listen_addresses: '127.0.0.1', unix_socket_directories: '', max_connections: 300, ...settings };
  const args = ['-D', folder, ...Object.entries(conf).flatMap(([name, value]) => ['-c', `${name}=${value}`])];
  const program = join(programs, 'postgres');
  let server: ChildProcess | undefined;
  const abandon = (): unknown => server?.kill('SIGQUIT');
  process.once('exit', abandon);

  async function start(): Promise<void> {
    server = spawn(program, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    await untilLogged(server, 'ready to accept');
  }

  async function end(signal: NodeJS.Signals): Promise<void> {
    if (server?.kill(signal)) await once(server, 'exit');
    server = undefined;
  }

  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    stop: () => end('SIGINT'),
    crash: () => end('SIGQUIT'),
    restart: () => end('SIGINT').then(start),
    async remove(): Promise<void> {
      await end('SIGQUIT');
      process.off('exit', abandon);
      await rm(folder, { recursive: true, force: true });
    },
  };
}

/** Postgres and PgBouncer refuse to run as root. */
export function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Waits for `text` on the child's stderr, and goes on draining it afterwards. */
export function untilLogged(child: ChildProcess, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    let log = '';
    child.stderr?.on('data', function read(chunk: Buffer): void {
      log += chunk;
      if (!log.includes(text)) return;
      child.stderr?.off('data', read).resume();
      resolve();
    });
    child.once('error', reject).once('close', () => reject(new Error(`${child.spawnfile} ended early:\n${log}`)));
  });
}
