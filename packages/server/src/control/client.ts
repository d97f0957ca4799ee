import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { codeOf, reasonOf } from '../db/driver.ts';
import { callHolder } from '../db/embedded/lock.ts';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { type ControlName, controlRequests } from './requests.ts';

const silenceMs = 60_000;

/** Runs a request in the server that holds the embedded database, or else here. `read` consumes its answer. */
export async function sendControl<Result>(
  settings: Settings,
  name: ControlName,
  input: object,
  read: (answer: Readable) => Promise<Result>,
): Promise<Result> {
  const live = await askServer(settings, name, input, read);
  if (live) return live.result;
  const { withOwnParts } = await import('./own-parts.ts');
  return withOwnParts(settings, async (parts) => read(await controlRequests[name](parts, input)));
}

/** Null unless a server holds the embedded database. */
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
  return callHolder(dataDir).catch((cause: unknown) => {
    throw new StartupError(`Cannot look into ${dataDir} (DATA_DIR). Run this as its owner: ${reasonOf(cause)}`, {
      cause,
    });
  });
}

async function ask(socket: Socket, name: ControlName, input: object): Promise<Readable> {
  socket.setTimeout(silenceMs, () => socket.destroy());
  const sent = request({ method: 'POST', path: `/${name}`, createConnection: () => socket }).end(JSON.stringify(input));
  const [response] = (await once(sent, 'response').catch((cause: unknown) => {
    throw new StartupError('The running Parlour did not answer. It may be starting or stopping: try again.', { cause });
  })) as [IncomingMessage];
  if (response.statusCode === 200) return response;
  throw new StartupError(`The running Parlour refused. ${await text(response)}`);
}
