import type { TestFlags } from '@parlour/game-tools';
import { type Command, InvalidArgumentError } from 'commander';
import { StartupError } from '../startup-error.ts';
import { stopRequest } from './stop-request.ts';

type Tools = typeof import('@parlour/game-tools');

const where = 'A file, a folder with a package.json, or an installed package';

export function addGameCommands(program: Command): void {
  const game = program.command('game').description('Write a game of your own').allowExcessArguments(false);

  game
    .command('new')
    .description('Make a small game to start from')
    .argument('<dir>', 'A new or empty folder. The game is named after it')
    .action((folder: string) => withTools(async ({ newGame }) => console.log(await newGame(folder))));

  game
    .command('dev')
    .description('Play every seat in a browser, and replay the moves whenever a file is saved')
    .argument('<path>', where)
    // The program takes `--port` for itself, wherever it stands.
    .addHelpText('after', '\nIt listens on 127.0.0.1, on port 3100 if that is free. --port chooses another.')
    .action((path: string, _flags: object, command: Command) =>
      withTools(async ({ startDev }) => {
        const { port } = command.optsWithGlobals();
        const server = await startDev(path, port === undefined ? undefined : whole(0, 65_535)(port));
        console.log(`Parlour is open at ${server.url}\nSave a file, and the same moves replay under it. Ctrl-C stops.`);
        await stopRequest();
        await server.close();
      }),
    );

  game
    .command('test')
    .description('Play it at random, and say what is wrong with it')
    .argument('<path>', where)
    .option('--seed <number>', 'Play other matches (default: 0)', whole(0, 2 ** 32))
    .option('--matches <count>', "How many to play (default: a few seconds' worth)", whole(1, 100_000))
    .option('--record', 'Record matches that this version of the rules must always replay')
    .action((path: string, flags: TestFlags) =>
      withTools(async ({ testGame }) => {
        process.exitCode = (await testGame(path, flags, console.log)) ? 0 : 1;
      }),
    );
}

function whole(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`${JSON.stringify(text)} is not a whole number from ${min} to ${max}.`);
  };
}

async function withTools(work: (tools: Tools) => Promise<void>): Promise<void> {
  const tools = await import('@parlour/game-tools');
  // A game is bundled, and its errors should name the author's own lines.
  process.setSourceMapsEnabled(true);
  try {
    await work(tools);
  } catch (error) {
    const isExpected = error instanceof tools.ToolError || error instanceof InvalidArgumentError;
    throw isExpected ? new StartupError(error.message) : error;
  }
  // A game's module may have left a timer running.
  process.stdout.write('', () => process.exit());
}
