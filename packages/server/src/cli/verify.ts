import { readFile, stat } from 'node:fs/promises';
import { findDifference, makeCatalogue, type Replay, replaySchema } from '@parlour/engine';
import { loadGames } from '@parlour/loader';
import { StartupError } from '../startup-error.ts';
import { decodeText } from '../system/decode-text.ts';

const maxMebibytes = 128;

async function readJson(file: string): Promise<unknown> {
  try {
    if ((await stat(file)).size > maxMebibytes * 2 ** 20) throw new Error(`it is over ${maxMebibytes} MiB`);
    return JSON.parse(decodeText(await readFile(file)));
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    throw new StartupError(
      error instanceof SyntaxError ? `${file} is not JSON: ${cause}` : `Cannot read ${file}: ${cause}`,
    );
  }
}

async function readReplay(file: string): Promise<Replay> {
  const parsed = replaySchema.safeParse(await readJson(file));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new StartupError(
    `${file} is not a match that this build can read: ${issue?.path.join('.') || 'the file'}: ${issue?.message}`,
  );
}

/** Replays a downloaded match, and says whether it is as recorded. Gives the exit code. */
export async function verify(file: string, entries?: readonly string[]): Promise<number> {
  const replay = await readReplay(file);
  const games = await loadGames(entries);
  const difference = findDifference(makeCatalogue(games.map(({ rules }) => rules)), replay);
  if (difference !== null) {
    console.log(`The match differs at ${difference}`);
    return 1;
  }
  const moves = replay.inputs.filter(({ type }) => type === 'move').length;
  console.log(
    `Confirmed: ${moves} ${moves === 1 ? 'move' : 'moves'} of ${replay.terms.game} replay from the seed to the recorded outcome.`,
  );
  console.log(`Compare the seed's hash with the one that was shown at the start: ${replay.seedHash}`);
  return 0;
}
