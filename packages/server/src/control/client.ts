import { once } from 'node:events';
import { stat } from 'node:fs/promises';
import { type IncomingMessage, request } from 'node:http';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { codeOf, reasonOf } from '../db/driver.ts';
import { connectToHolder } from '../db/embedded/lock.ts';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import type { ControlName } from './server.ts';

const timeoutMs = 60_000;

/** Sends a request to the server that holds the embedded database; `read` consumes its answer. Null if none does. */
export async function askServer<Result>(
  settings: Settings,
  name: ControlName,
  input: object,
  read: (answer: Readable) => Promise<Result>,
): Promise<{ result: Result } | null> {
  const socket = settings.databaseUrl ? null : await findServer(settings.dataDir);
  if (!socket) return null;
  try {
    return { result: await read(await ask(socket, name, input)) };
  } catch (cause) {
    if (codeOf(cause) !== 'ECONNRESET') throw cause;
    throw new StartupError('The running Parlour broke off its answer. It has stopped, or its log says why.', { cause });
  } finally {
    socket.destroy();
  }
}

function findServer(dataDir: string): Promise<Socket | null> {
  return connectToHolder(dataDir).catch((cause: unknown) => {
    throw new StartupError(`Cannot look into ${dataDir} (DATA_DIR). Run this as its owner: ${reasonOf(cause)}`, {
      cause,
    });
  });
}

async function ask(socket: Socket, name: ControlName, input: object): Promise<Readable> {
  socket.setTimeout(timeoutMs, () => socket.destroy());
  const sent = request({ method: 'POST', path: `/${name}`, createConnection: () => socket }).end(JSON.stringify(input));
  const [response] = (await once(sent, 'response').catch((cause: unknown) => {
    throw new StartupError('The running Parlour did not answer. It may be starting or stopping: try again.', { cause });
  })) as [IncomingMessage];
  if (response.statusCode === 200) return response;
  throw new StartupError(`The running Parlour refused. ${await text(response)}`);
}

/** Under sudo, the database would gain files that the server can then not write. */
export async function refuseOthersFolder(dataDir: string): Promise<void> {
  const folder = await stat(join(dataDir, 'postgres')).catch(() => null);
  if (folder && process.getuid && folder.uid !== process.getuid()) {
    throw new StartupError(`The database in ${dataDir} belongs to user ${folder.uid}: run this as them.`);
  }
}
