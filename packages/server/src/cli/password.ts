import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { StartupError } from '../startup-error.ts';

const maxPipedLength = 8192;

/** Asks twice at a terminal, showing nothing. From a pipe, takes the first line. */
export function readPassword(): Promise<string> {
  return process.stdin.isTTY ? ask() : readFirstLine();
}

async function ask(): Promise<string> {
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
  let text = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    text += chunk;
    if (text.includes('\n') || text.length > maxPipedLength) break;
  }
  // Windows' editors and shells may begin with a byte-order mark.
  return text.replace(/^\ufeff/, '').split(/\r?\n/, 1)[0] ?? '';
}
