#!/usr/bin/env node
import { LoadError } from '@parlour/loader/error';
import { Command } from 'commander';
import manifest from '../../../../package.json' with { type: 'json' };
import { readSettings, type Settings, settingsTable } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { addGameCommands } from './game.ts';
import { addPlayCommand } from './play.ts';
import { serve } from './serve.ts';

const program = new Command('parlour').description(manifest.description).version(manifest.version);
// A suggestion would take a second line.
program.showSuggestionAfterError(false);
addSettings(program);
program.allowExcessArguments().action(() => {
  const [stray] = program.args;
  if (stray !== undefined) throw new StartupError(`There is no command ${JSON.stringify(stray)}. See parlour --help.`);
  return serve(settingsOf(program));
});

program
  .command('admin')
  .description("Create an owner, or reset an administrator's password; asks for it, or reads it from a pipe")
  .argument('<email>')
  .option('--reset-factor', 'Remove their second factor instead, and leave the password as it is', false)
  // Commander's own refusal may quote the surplus, which is likely to be a password.
  .allowExcessArguments()
  .action(async (_email: string, options: { resetFactor: boolean }, command: Command) => {
    const { admin, resetFactor } = await import('./admin.ts');
    await (options.resetFactor ? resetFactor : admin)(command.args, settingsOf(command));
  });

program
  .command('backup')
  .description('Save the whole database to a file, whether or not the server is running')
  .argument('<file>')
  .allowExcessArguments(false)
  .action(async (file: string, _options: object, command: Command) => {
    await (await import('./backup.ts')).backup(file, settingsOf(command));
  });

program
  .command('restore')
  .description('Fill the database from a backup, while the server is stopped')
  .argument('<file>')
  .option('--replace', 'Discard the database even if it holds players or administrators', false)
  .allowExcessArguments(false)
  .action(async (file: string, { replace }: { replace: boolean }, command: Command) => {
    await (await import('./backup.ts')).restore(file, replace, settingsOf(command));
  });

program
  .command('verify')
  .description('Replay a downloaded match, and confirm it or say where it differs')
  .argument('<file>')
  .allowExcessArguments(false)
  .action(async (file: string, _options: object, command: Command) => {
    process.exitCode = await (await import('./verify.ts')).verify(file, gamesOf(command));
  });

addPlayCommand(program, gamesOf);
addGameCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  // Anything else is a bug, and its stack is what a report needs.
  console.error(error instanceof StartupError || error instanceof LoadError ? `error: ${error.message}` : error);
  process.exit(1);
}

/** Gives the everyday settings their flags, and lists every setting in `--help`. */
function addSettings(program: Command): void {
  const settings = Object.values(settingsTable);
  for (const { flag, variable } of settings) if (flag) program.option(flag, `Overrides ${variable}`);

  const width = Math.max(...settings.map(({ variable }) => variable.length));
  const lines = settings.map(
    (setting) =>
      `  ${setting.variable.padEnd(width)}  ${setting.description}${setting.default ? ` (default: ${setting.default})` : ''}`,
  );
  program.addHelpText('after', ['\nSettings, as environment variables:', ...lines].join('\n'));
}

function settingsOf(command: Command): Settings {
  return readSettings(process.env, command.optsWithGlobals());
}

/** For commands that use no other setting, and so must not fail over one. */
function gamesOf(command: Command): Settings['games'] {
  return readSettings({ GAMES: process.env.GAMES }, { games: command.optsWithGlobals().games }).games;
}
