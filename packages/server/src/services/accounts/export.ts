import {
  type LogRange,
  type PlayedMatch,
  type PlayedMove,
  type RatingChange,
  readHeldIds,
  readMoves,
  readPlayed,
  readRatingChanges,
} from '../../data/player-export.ts';
import type { Database } from '../../db/database.ts';
import type { Pay } from '../long-reads.ts';

export interface ExportLimits {
  readonly maxMatches: number;
  readonly maxMoves: number;
}

const matchesPerStep = 100;
const rowsPerStep = 1000;
/** A match is read from five tables. */
const rowsPerMatch = 5;

/** All that is held on a player. The parts that grow with play are read in steps. Null if there is no such player. */
export async function readPlayerData(
  database: Database,
  playerId: string,
  { maxMatches, maxMoves }: ExportLimits,
  pay: Pay,
): Promise<object | null> {
  const rest = await database.call('accounts.exportPlayer', { playerId, maxMatches: 0, maxMoves: 0, ratings: false });
  if (!rest) return null;
  await pay(rest.matches.omitted + rest.messages.length);
  const matchIds = await readHeldIds(database, playerId, maxMatches);
  await pay(matchIds.length);

  const played: PlayedMatch[] = [];
  const logs: LogRange[] = [];
  for (let start = 0; start < matchIds.length; start += matchesPerStep) {
    const page = await readPlayed(database, playerId, matchIds.slice(start, start + matchesPerStep));
    for (const { lastSeq, ...match } of page) {
      played.push(match);
      logs.push({ matchId: match.id, seat: match.seat, first: 0, last: lastSeq });
    }
    await pay(page.length * rowsPerMatch);
  }

  const moves: PlayedMove[] = [];
  for (const ranges of divide(logs)) {
    moves.push(...(await readMoves(database, ranges)));
    await pay(rowsPerStep);
    if (moves.length > maxMoves) break;
  }

  const matches = {
    played,
    omitted: Math.max(0, rest.matches.omitted - maxMatches),
    moves: moves.slice(0, maxMoves),
    movesComplete: moves.length <= maxMoves,
  };
  return { ...rest, matches, ratings: await readRatings(database, playerId, pay) };
}

/** Cuts long logs and joins short ones, so that each step covers `rowsPerStep` inputs. */
function* divide(logs: readonly LogRange[]): Generator<LogRange[]> {
  let step: LogRange[] = [];
  let room = rowsPerStep;
  for (const log of logs) {
    for (let first = log.first; first <= log.last; ) {
      const size = Math.min(room, log.last - first + 1);
      step.push({ ...log, first, last: first + size - 1 });
      first += size;
      room -= size;
      if (room > 0) continue;
      yield step;
      step = [];
      room = rowsPerStep;
    }
  }
  if (step.length > 0) yield step;
}

/** The oldest first. */
async function readRatings(database: Database, playerId: string, pay: Pay): Promise<Omit<RatingChange, 'games'>[]> {
  const changes: RatingChange[] = [];
  for (let more = true; more; ) {
    const page = await readRatingChanges(database, playerId, rowsPerStep, changes.at(-1));
    changes.push(...page);
    await pay(page.length);
    more = page.length === rowsPerStep;
  }
  return changes.map(({ games: _, ...change }) => change).sort((a, b) => a.at - b.at);
}
