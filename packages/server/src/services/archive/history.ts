import type { Occupant, Result } from '@parlour/engine';
import type { Player } from '@parlour/protocol';
import type { Answered, Asked } from '../../call.ts';
import { type HeldSeat, readBests, readEndedSeats, readLiveSeats } from '../../data/archive.ts';
import { readPlayers } from '../../data/players.ts';
import type { Database } from '../../db/database.ts';
import { readPage } from '../../system/page.ts';
import { playersIn, presentOccupant } from '../matches/match.ts';
import type { Mask } from '../words/mask.ts';

type Summary = Pick<HeldSeat, 'game' | 'status' | 'seat' | 'createdAt' | 'endedAt'> & {
  id: string;
  players: (Player | null)[];
  result: Result | null;
};

/** Matches as their rows tell them: no log is replayed. */
export class History {
  constructor(
    private readonly database: Database,
    private readonly maskName: Mask,
  ) {}

  /** Gives each row its players, by seat, in place of its occupants. */
  async withPlayers<Row extends { occupants: unknown; wordFilter?: boolean | null }>(
    rows: readonly Row[],
  ): Promise<(Omit<Row, 'occupants'> & { players: (Player | null)[] })[]> {
    const ids = new Set(rows.flatMap(({ occupants }) => playersIn(occupants as Occupant[])));
    const players = await readPlayers(this.database, [...ids]);
    return rows.map(({ occupants, ...row }) => ({
      ...row,
      players: (occupants as (Occupant | null)[]).map((occupant) =>
        presentOccupant(players, occupant, row.wordFilter ? this.maskName : undefined),
      ),
    }));
  }

  /** Live matches are few and change places, so their cursor is an offset. For ended ones it is the last row's key. */
  async list(playerId: string, { status, limit, after }: Asked<'match.list'>): Answered<'match.list'> {
    const [position = '0', matchId = ''] = after?.split(':') ?? [];
    const before = after === undefined ? undefined : { endedAt: Number(position), matchId };
    const { rows, next } = await readPage(
      limit,
      (size) =>
        status === 'live'
          ? readLiveSeats(this.database, playerId, size, Number(position))
          : readEndedSeats(this.database, playerId, size, before),
      (last) => (status === 'live' ? String(Number(position) + limit) : `${last.endedAt}:${last.matchId}`),
    );
    const seats = await this.withPlayers(rows);
    return {
      matches: seats.map((held) => ({ ...summarise(held), myTurn: held.awaited, deadline: held.deadline })),
      next,
    };
  }

  async bests(playerId: string, game: string): Answered<'match.bests'> {
    const bests = await readBests(this.database, playerId, game);
    return { bests: bests.map((best) => ({ ...best, ...presentScore(best.score) })) };
  }
}

/** Programs rely on `score` being whole. */
export function presentScore(score: number): { score: number; exactScore?: number } {
  return Number.isInteger(score) ? { score } : { score: Math.round(score), exactScore: score };
}

export function summarise(held: Omit<HeldSeat, 'occupants'> & Pick<Summary, 'players'>): Summary {
  const { matchId: id, game, status, seat, players, result, createdAt, endedAt } = held;
  return { id, game, status, seat, players, result: result as Result | null, createdAt, endedAt };
}
