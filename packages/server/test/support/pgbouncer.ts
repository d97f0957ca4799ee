import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from '../../../../scripts/find-program.ts';
import { freePort, unprivilegedUser, untilLogged } from './postgres-cluster.ts';

const program = findProgram('pgbouncer');

export const hasPgBouncer = program !== null;

/** PgBouncer in transaction mode, before a cluster from `startCluster`. Gives `url` as it reads through the pooler. */
export async function startPgBouncer(url: string): Promise<{ url: string; stop(): Promise<void> }> {
  if (program === null) throw new Error('PgBouncer is not installed');
  const target = new URL(url);
  const port = await freePort();
  const folder = await mkdtemp(join(tmpdir(), 'parlour-pgbouncer-'));
  await chmod(folder, 0o755);
  await writeFile(join(folder, 'users.txt'), `"${target.username}" ""\n`);
  const settings = [
    '[databases]',
    `* = host=${target.hostname} port=${target.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = trust',
    'auth_file = users.txt',
    'pool_mode = transaction',
    'default_pool_size = 3',
  ];
  await writeFile(join(folder, 'pgbouncer.ini'), `${settings.join('\n')}\n`);
  const child = spawn(program, ['pgbouncer.ini'], {
    ...unprivilegedUser(),
    cwd: folder,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  await untilLogged(child, 'process up');
  return {
    url: Object.assign(target, { port }).href,
    async stop(): Promise<void> {
      if (child.kill('SIGKILL')) await once(child, 'exit');
      await rm(folder, { recursive: true });
    },
  };
}
