import type { Command } from 'commander';
import { readSettings, type Settings, settingsTable } from '../settings.ts';

/** Gives the everyday settings their flags, and lists every setting in `--help`. */
export function addSettings(program: Command): void {
  const settings = Object.values(settingsTable);
  for (const { flag, variable } of settings) if (flag) program.option(flag, `Overrides ${variable}`);

  const width = Math.max(...settings.map(({ variable }) => variable.length));
  const lines = settings.map(
    (setting) =>
      `  ${setting.variable.padEnd(width)}  ${setting.description}${setting.default ? ` (default: ${setting.default})` : ''}`,
  );
  program.addHelpText('after', ['\nSettings, as environment variables:', ...lines].join('\n'));
}

export function settingsOf(command: Command): Settings {
  return readSettings(process.env, command.optsWithGlobals());
}
