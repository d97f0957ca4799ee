// Plays people's recorded rock-paper-scissors throws against each level of bot, and prints how the bots do.
import { readFileSync, statSync } from 'node:fs';
import { rockPaperScissors } from '../games/rock-paper-scissors/rules.ts';
import { parseThrows, type Recording } from '../games/rock-paper-scissors/throws-file.ts';
import { type BotLevel, botLevels } from '../packages/engine/src/rules.ts';
import { TestTable } from '../packages/engine/src/testing/table.ts';

interface Tally {
  readonly net: number;
  readonly rounds: number;
}

const perRounds = 300;
const maxMegabytes = 50;

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function readText(path: string): string {
  try {
    const file = statSync(path);
    if (file.isDirectory()) fail(`${path}: this is a folder, not a file`);
    if (file.size > maxMegabytes * 2 ** 20) fail(`${path}: the file is larger than ${maxMegabytes} MB`);
    const bytes = readFileSync(path);
    // Spreadsheets save tab-separated "Unicode text" as UTF-16.
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
    return new TextDecoder(encoding).decode(bytes);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return fail(`${path}: ${code === 'ENOENT' ? 'there is no such file' : message}`);
  }
}

/** A recording that outlasts a match goes on in a new one. */
function replay(level: BotLevel, recording: Recording, seed: number): Tally {
  let net = 0;
  let rounds = 0;
  while (rounds < recording.length) {
    const table = new TestTable(rockPaperScissors, { seats: ['person', level], options: { pointsToWin: 500 }, seed });
    while (rounds < recording.length && table.match.status === 'playing') {
      const rejection = table.move(0, { gesture: recording[rounds++] });
      if (rejection) throw new Error(`Throw ${rounds} was refused: ${rejection.rejected}`);
    }
    const [person = 0, bot = 0] = table.view().scores;
    net += bot - person;
  }
  return { net, rounds };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Every round counts alike. The standard error is taken between games, since one person's rounds are not independent. */
function summarise(tallies: readonly Tally[]): string {
  const games = tallies.length;
  const allRounds = sum(tallies.map(({ rounds }) => rounds));
  const rate = sum(tallies.map(({ net }) => net)) / allRounds;
  const mean = (perRounds * rate).toFixed(1).padStart(6);
  if (games === 1) return `${mean} (one game gives no standard error)`;
  const squares = sum(tallies.map(({ net, rounds }) => (net - rate * rounds) ** 2));
  const error = Math.sqrt((squares * games) / (games - 1)) / allRounds;
  return `${mean} ± ${(perRounds * error).toFixed(1)}`;
}

const [path, ...extra] = process.argv.slice(2);
if (path === undefined || extra.length > 0) fail('Usage: npx tsx scripts/replay-throws.ts FILE');
const recordings = parseThrows(readText(path));
if ('malformed' in recordings) fail(`${path}: ${recordings.malformed}`);

console.log(`Games: ${recordings.length}. Rounds: ${sum(recordings.map(({ length }) => length))}.`);
console.log(`The bot's net wins per ${perRounds} rounds, mean ± standard error:`);
for (const level of botLevels) {
  console.log(`${level.padEnd(6)} ${summarise(recordings.map((recording, game) => replay(level, recording, game)))}`);
}
