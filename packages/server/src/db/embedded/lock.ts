import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmod, mkdir, mkdtemp, readdir, realpath, rename, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { StartupError } from '../../startup-error.ts';
import { codeOf } from '../driver.ts';

export type Unlock = () => Promise<void>;
export type OnConnection = (socket: Socket) => void;

const ATTEMPTS = 6;
/** A socket's path holds 103 bytes on macOS, and its name takes 18 of them. */
const LONGEST_FOLDER = 85;

/**
 * Keeps a second process out of the folder. The lock is a listening socket, which the kernel closes however its process
 * ends. A file with a process id would not do: ids are reused, and mean nothing in another container.
 * It is also how the folder's owner reaches the process that holds it: `onConnection` gets each connection.
 */
export async function lockFolder(
  dataDir: string,
  onConnection: OnConnection = (socket) => socket.destroy(),
): Promise<Unlock> {
  const folder = join(dataDir, 'run');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // A copied or restored folder may have come with wider rights.
  await chmod(folder, 0o700);
  const tryLock = process.platform === 'win32' ? tryPipe : trySocket;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const unlock = await tryLock(await realpath(folder), onConnection);
    if (unlock !== null) return unlock;
    // Two processes that start together see each other and both give up, so each retries after a random delay.
    await setTimeout(Math.random() * 150);
  }
  throw new StartupError(`Another Parlour is using ${dataDir}: stop it, or choose another DATA_DIR.`);
}

/** Connects to the process that holds the folder. Null if none does. */
export async function connectToHolder(dataDir: string): Promise<Socket | null> {
  const folder = await realpath(join(dataDir, 'run')).catch(nullIfAbsent);
  if (folder === null) return null;
  if (process.platform === 'win32') return dial(pipeOf(folder));
  return withShortPath(folder, async (short) => {
    for (const name of await readdir(folder)) {
      const socket = name.endsWith('.sock') ? await dial(join(short, name)) : null;
      if (socket) return socket;
    }
    return null;
  });
}

/** Each contender announces itself before it looks for others, so of any two, at least one sees the other. */
function trySocket(folder: string, onConnection: OnConnection): Promise<Unlock | null> {
  return withShortPath(folder, async (short) => {
    const id = randomBytes(6).toString('hex');
    const own = `${id}.sock`;
    const close = await listen(join(short, `${id}.new`), onConnection);
    async function unlock(): Promise<void> {
      await rm(join(folder, own), { force: true });
      await close();
    }
    // A socket is on disk a moment before it listens, and would look dead under its final name.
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
async function tryPipe(folder: string, onConnection: OnConnection): Promise<Unlock | null> {
  try {
    return await listen(pipeOf(folder), onConnection);
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') return null;
    throw error;
  }
}

function pipeOf(folder: string): string {
  return `\\\\.\\pipe\\parlour-${createHash('sha256').update(folder.toLowerCase()).digest('hex')}`;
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

/** Gives a function that stops listening, which also closes every connection. */
async function listen(path: string, onConnection: OnConnection): Promise<() => Promise<void>> {
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    onConnection(socket);
  });
  await once(server.listen(path).unref(), 'listening');
  return async () => {
    for (const socket of sockets) socket.destroy();
    await once(server.close(), 'close');
  };
}

function dial(path: string): Promise<Socket | null> {
  const socket = connect(path);
  return once(socket, 'connect').then(() => socket, nullIfAbsent);
}

function nullIfAbsent(error: unknown): null {
  if (['ECONNREFUSED', 'ENOENT'].includes(codeOf(error))) return null;
  throw error;
}

/** An unknown error counts as alive: a busy or frozen process still has the database open. */
function isAlive(path: string): Promise<boolean> {
  return dial(path).then(
    (socket) => Boolean(socket?.destroy()),
    () => true,
  );
}
