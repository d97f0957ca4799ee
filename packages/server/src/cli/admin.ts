import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { ZodType } from 'zod';
import { askServer } from '../control/client.ts';
import { credentials, type RescueName } from '../control/server.ts';
import { nameDatabase, type Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';

const maxPipedLength = 8192;

export async function admin([address, ...surplus]: readonly string[], settings: Settings): Promise<void> {
  if (surplus.length > 0) {
    throw new StartupError('Give only the address. The password is asked for, or read from a pipe.');
  }
  const email = check('address', credentials.shape.email, address);
  const password = check('password', credentials.shape.password, await readPassword());
  const outcome = await rescue(settings, 'admin', { email, password });
  const database = nameDatabase(settings);
  if (outcome === 'created') console.log(`Created ${email}, with every privilege, in ${database}.`);
  else console.log(`Reset the password of ${email}, and ended their sessions, in ${database}.`);
}

export async function resetFactor([address, ...surplus]: readonly string[], settings: Settings): Promise<void> {
  if (surplus.length > 0) throw new StartupError('Give only the address.');
  const email = check('address', credentials.shape.email, address);
  const outcome = await rescue(settings, 'reset-factor', { email });
  const database = nameDatabase(settings);
  if (outcome !== 'reset') throw new StartupError(`There is no administrator ${email} in ${database}.`);
  console.log(`Removed the second factor of ${email}, and ended their sessions, in ${database}.`);
}

async function rescue(settings: Settings, name: RescueName, input: object): Promise<string> {
  const live = await askServer(settings, name, input, text);
  // Imported late, because it loads most of the server.
  return live?.result ?? (await import('../control/offline.ts')).rescueOffline(settings, name, input);
}

function check(what: string, schema: ZodType<string>, value: unknown): string {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new StartupError(`That ${what} will not do. ${parsed.error.issues[0]?.message}.`);
}

/** Asks twice at a terminal, showing nothing. From a pipe, takes the first line. */
function readPassword(): Promise<string> {
  return process.stdin.isTTY ? askPassword() : readFirstLine();
}

async function askPassword(): Promise<string> {
  const output = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output, terminal: true, historySize: 0 });
  const lines = terminal[Symbol.asyncIterator]();

  async function answer(prompt: string): Promise<string> {
    process.stderr.write(prompt);
    const line = await lines.next();
    process.stderr.write('\n');
    if (line.done) throw new StartupError('No password was given, so nothing has changed.');
    return line.value;
  }

  try {
    const password = await answer('New password: ');
    if (password === (await answer('Once more: '))) return password;
    throw new StartupError('The two passwords differ, so nothing has changed.');
  } finally {
    terminal.close();
  }
}

async function readFirstLine(): Promise<string> {
  let input = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    input += chunk;
    if (input.includes('\n') || input.length > maxPipedLength) break;
  }
  // Windows' editors and shells may begin with a byte-order mark.
  return input.replace(/^\ufeff/, '').split(/\r?\n/, 1)[0] ?? '';
}
