import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, realpath, rename, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { StartupError } from '../../startup-error.ts';
import { codeOf } from '../driver.ts';

export type Unlock = () => Promise<void>;

const ATTEMPTS = 6;
/** A socket's path holds 103 bytes on macOS, and its name takes 18 of them. */
const LONGEST_FOLDER = 85;

/**
 * Keeps a second process out of the folder. The lock is a listening socket, which the kernel closes however its process
 * ends. A file with a process id would not do: ids are reused, and mean nothing in another container.
 */
export async function lockFolder(dataDir: string): Promise<Unlock> {
  const folder = join(dataDir, 'run');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const tryLock = process.platform === 'win32' ? tryPipe : trySocket;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const unlock = await tryLock(await realpath(folder));
    if (unlock !== null) return unlock;
    // Two that start together see each other and both step back; chance lets one in next time.
    await setTimeout(Math.random() * 150);
  }
  throw new StartupError(`Another Parlour is using ${dataDir}: stop it, or choose another DATA_DIR.`);
}

/** Each contender announces itself before it looks for others, so of any two, at least one sees the other. */
function trySocket(folder: string): Promise<Unlock | null> {
  return withShortPath(folder, async (short) => {
    const id = randomBytes(6).toString('hex');
    const own = `${id}.sock`;
    const server = await listen(join(short, `${id}.new`));
    async function unlock(): Promise<void> {
      await rm(join(folder, own), { force: true });
      await close(server);
    }
    // A socket is on disk a moment before it listens, and would pass for a dead one under its final name.
    await rename(join(folder, `${id}.new`), join(folder, own));
    for (const other of await readdir(folder)) {
      if (other === own || !other.endsWith('.sock')) continue;
      if (await isAlive(join(short, other))) return unlock().then(() => null);
      await rm(join(folder, other), { force: true });
    }
    return unlock;
  });
}

/** Windows lets one process at a time hold a pipe's name, and frees it with the process. */
async function tryPipe(folder: string): Promise<Unlock | null> {
  const id = createHash('sha256').update(folder.toLowerCase()).digest('hex');
  try {
    const server = await listen(`\\\\.\\pipe\\parlour-${id}`);
    return () => close(server);
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') return null;
    throw error;
  }
}

async function withShortPath<Result>(folder: string, use: (short: string) => Promise<Result>): Promise<Result> {
  if (Buffer.byteLength(folder) <= LONGEST_FOLDER) return use(folder);
  const holder = await mkdtemp(join(Buffer.byteLength(tmpdir()) <= 60 ? tmpdir() : '/tmp', 'parlour-'));
  try {
    await symlink(folder, join(holder, 'run'));
    return await use(join(holder, 'run'));
  } finally {
    await rm(holder, { recursive: true, force: true });
  }
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(path).unref(), 'listening');
  return server;
}

async function close(server: Server): Promise<void> {
  await once(server.close(), 'close');
}

/** Any doubt counts as life: a busy or frozen process still has the database open. */
async function isAlive(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !['ECONNREFUSED', 'ENOENT'].includes(codeOf(error));
  } finally {
    socket.destroy();
  }
}
