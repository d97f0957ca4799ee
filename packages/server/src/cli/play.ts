import type { LocalGame, PlayOptions } from '@parlour/terminal';
import { type Command, Option } from 'commander';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';

export function addPlayCommand(program: Command, gamesOf: (command: Command) => Settings['games']): void {
  program
    .command('play')
    .description('Play in this terminal: join the table with this code, or open one')
    .argument('[code]')
    .addOption(new Option('--server <url>', "The server's address").env('PARLOUR_URL').default('http://127.0.0.1:3000'))
    .option('--name <name>', 'Your name at the table')
    .option('--game <id>', 'A game that the server offers; its first by default')
    .addOption(new Option('--bot <level>', 'Play the computer').choices(['easy', 'medium', 'hard']))
    .allowExcessArguments(false)
    .action(async (code: string | undefined, flags: PlayOptions, command: Command) =>
      playHere({ ...flags, code, localGames: await findLocalGames(gamesOf(command)) }),
    );
}

/** The games on this machine that have a text board. */
export async function findLocalGames(entries?: readonly string[]): Promise<LocalGame[]> {
  const { loadGames, messageKeysOf, messagesOf } = await import('@parlour/loader');
  return (await loadGames(entries)).flatMap(({ rules }) => {
    const { id, version, terminal } = rules;
    const { name, prefix } = messageKeysOf(rules);
    return terminal
      ? { id, version, name, messagePrefix: prefix, english: messagesOf([rules]).en ?? {}, terminal }
      : [];
  });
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
