import { PassThrough } from 'node:stream';
import { expect, onTestFinished } from 'vitest';
import { findLocalGames } from '../../../server/src/cli/play.ts';
import { type PlayOptions, play } from '../../src/index.ts';

export const localGames = await findLocalGames();

/** Someone at a terminal. With a `script`, their input is a pipe that holds those lines and then ends. */
export function startPlayer(options: Omit<PlayOptions, 'localGames'>, script?: string[]) {
  const input = Object.assign(new PassThrough(), { isTTY: script === undefined });
  const output = new PassThrough();
  const quitting = new AbortController();
  let screen = '';
  let read = 0;
  output.setEncoding('utf8').on('data', (text) => {
    screen += text;
  });
  if (script) input.end(script.join('\n'));
  const ended = play({ ...options, localGames, signal: quitting.signal }, { input, output }).then(() => screen);
  onTestFinished(async () => {
    quitting.abort();
    await ended.catch(() => {});
  });

  /** Waits for text that comes after whatever was last seen. */
  async function sees(text: string) {
    await expect.poll(() => screen.slice(read), { timeout: 30_000 }).toContain(text);
    read = screen.indexOf(text, read) + text.length;
  }

  return {
    ended,
    sees,
    type: (line: string) => void input.write(`${line}\n`),
    interrupt: () => quitting.abort(),
    async code() {
      await sees('A friend can open');
      return /code is (\w+)/.exec(screen)?.[1] as string;
    },
  };
}
