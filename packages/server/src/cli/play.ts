import type { PlayOptions } from '@parlour/terminal';
import { type Command, Option } from 'commander';
import { StartupError } from '../startup-error.ts';

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('Play in this terminal: join the table with this code, or open one')
    .argument('[code]')
    .addOption(new Option('--server <url>', "The server's address").env('PARLOUR_URL').default('http://127.0.0.1:3000'))
    .option('--name <name>', 'Your name at the table')
    .option('--game <id>', 'tic-tac-toe (default), rock-paper-scissors[-lizard-spock] or shield-lunge-counter')
    .addOption(new Option('--bot <level>', 'Play the computer').choices(['easy', 'medium', 'hard']))
    .allowExcessArguments(false)
    .action((code: string | undefined, flags: PlayOptions) => playHere({ ...flags, code }));
}

async function playHere(options: PlayOptions): Promise<void> {
  const { play, PlayError } = await import('@parlour/terminal');
  const quitting = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => quitting.abort());
  try {
    await play({ ...options, signal: quitting.signal }, { input: process.stdin, output: process.stdout });
  } catch (error) {
    throw error instanceof PlayError ? new StartupError(error.message) : error;
  } finally {
    // A pipe that its writer holds open would keep the process alive.
    process.stdin.destroy();
  }
}
