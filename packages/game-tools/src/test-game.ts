import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findDifference, makeCatalogue, type Rules } from '@parlour/engine';
import { checkGame, GameCheckError, playSamples, record, recordingOf } from '@parlour/engine/tools';
import { type Game, LoadError, loadEntry } from '@parlour/loader';
import { ToolError } from './tool-error.ts';

export interface TestFlags {
  readonly seed?: number;
  readonly matches?: number;
  /** Record matches of each version that has none yet. */
  readonly record?: boolean;
}

/** A deck that is shuffled while the module loads is the same for a whole run, and another on the next node. */
async function checkSecondCopy({ rules, moduleUrl }: Game): Promise<void> {
  const copy: Rules[] = [(await import(/* @vite-ignore */ `${moduleUrl}#again`)).default].flat();
  for (const replay of playSamples(rules)) {
    let change: string | null;
    try {
      change = findDifference(makeCatalogue(copy), replay);
    } catch (error) {
      change = String(error);
    }
    if (change === null) continue;
    throw new GameCheckError(
      `${rules.id} (version ${rules.version}) fails: Loaded a second time, it replays a match differently, at ${change}. ` +
        'Does its module draw a number or read a clock while it loads?',
    );
  }
}

async function testOne(game: Game, folder: string, flags: TestFlags): Promise<string[]> {
  const { rules } = game;
  const file = recordingOf(rules, folder);
  const isRecorded = existsSync(file);
  const { matches, moves, seats, warnings } = checkGame(rules, { ...flags, recorded: isRecorded ? folder : undefined });
  await checkSecondCopy(game);
  const sizes = seats.length === 1 ? seats[0] : `${seats[0]} to ${seats.at(-1)}`;
  const lines = [
    `${rules.id} (version ${rules.version}) passes: ${matches} matches and ${moves} moves, at tables of ${sizes}.`,
    ...warnings.map((warning) => `  Warning: ${warning}.`),
  ];
  if (!rules.testing?.disguise && !rules.testing?.noSecrets)
    lines.push('  Leaks were not looked for. Give testing.disguise, or set testing.noSecrets.');
  if (isRecorded) lines.push(`  The matches in ${file} still replay.`);
  else if (flags.record) {
    record(rules, folder, playSamples(rules));
    lines.push(`  Recorded ${file}. Keep it with the game, and never change it.`);
  }
  return lines;
}

/** Runs the conformance suite on every game at `path`, and prints the outcome. Gives whether all passed. */
export async function testGame(path: string, flags: TestFlags, print: (text: string) => void): Promise<boolean> {
  if (flags.record && !existsSync(path))
    throw new ToolError(`--record needs a file or a folder, and ${path} is neither.`);
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  const folder = join(isFile ? dirname(path) : path, 'recorded');
  const report = (error: unknown): false => {
    if (!(error instanceof GameCheckError || error instanceof LoadError)) throw error;
    print(error.message);
    return false;
  };
  const loaded = await loadEntry(path).catch(report);
  let passed = loaded !== false;
  for (const game of loaded ? loaded.games : []) {
    const lines = await testOne(game, folder, flags).catch(report);
    if (lines) print(lines.join('\n'));
    else passed = false;
  }
  return passed;
}
