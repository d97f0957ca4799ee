import { type Occupant, playerOf, type Result } from '@parlour/games';
import type { Commands, Output, ParsedInput, Player } from '@parlour/protocol';
import type { HeldSeat } from '../../data/match-history.ts';
import type { MatchesData } from '../../data/matches.ts';
import { presentOccupant } from './presenter.ts';

type List = Commands['player']['match.list'];

export interface History {
  players(ids: readonly string[]): Promise<Map<string, Player>>;
  withPlayers<Row extends { occupants: unknown }>(
    rows: readonly Row[],
  ): Promise<(Row & { players: (Player | null)[] })[]>;
  table(matchId: string): Promise<{ game: string; players: (Player | null)[] } | undefined>;
  /** The latest first. */
  endedSeats(playerId: string, limit: number): Promise<HeldSeat[]>;
  list(playerId: string, page: ParsedInput<List>): Promise<Output<List>>;
  bests(playerId: string, game: string): Promise<Output<Commands['player']['match.bests']>>;
}

async function playersById(data: MatchesData, ids: readonly string[]): Promise<Map<string, Player>> {
  return new Map((await data.readPlayers(ids)).map((player) => [player.id, player]));
}

/** Gives each row its players, by seat. */
export async function withPlayers<Row extends { occupants: unknown }>(
  data: MatchesData,
  rows: readonly Row[],
): Promise<(Row & { players: (Player | null)[] })[]> {
  const occupantsOf = ({ occupants }: Row): (Occupant | null)[] => occupants as (Occupant | null)[];
  const ids = new Set(rows.flatMap(occupantsOf).flatMap((occupant) => playerOf(occupant) ?? []));
  const players = await playersById(data, [...ids]);
  return rows.map((row) => ({
    ...row,
    players: occupantsOf(row).map((occupant) => presentOccupant(players, occupant)),
  }));
}

/** A player's own matches, read from rows alone: no log is replayed. */
export function createHistory(data: MatchesData): History {
  async function summarise(seats: readonly HeldSeat[]): Promise<Output<List>['matches']> {
    return (await withPlayers(data, seats)).map((held) => ({
      id: held.matchId,
      game: held.game,
      status: held.status,
      seat: held.seat,
      players: held.players,
      myTurn: held.awaited,
      deadline: held.deadline,
      result: held.result as Result | null,
      createdAt: held.createdAt,
      endedAt: held.endedAt,
    }));
  }

  return {
    players: (ids) => playersById(data, ids),
    withPlayers: (rows) => withPlayers(data, rows),
    table: async (matchId) => (await withPlayers(data, await data.search({ matchId }, 1)))[0],
    endedSeats: (playerId, limit) => data.readEndedSeats(playerId, null, limit),

    // Live matches are few and change places, so their cursor is an offset. For ended ones it is the last row's key.
    async list(playerId: string, { status, limit, after }: ParsedInput<List>): Promise<Output<List>> {
      const [position = '0', matchId = ''] = after?.split(':') ?? [];
      const before = after === undefined ? null : { endedAt: Number(position), matchId };
      const seats = await (status === 'live'
        ? data.readLiveSeats(playerId, Number(position), limit + 1)
        : data.readEndedSeats(playerId, before, limit + 1));
      const last = seats.length > limit ? seats[limit - 1] : undefined;
      const next = last && (status === 'live' ? String(Number(position) + limit) : `${last.endedAt}:${last.matchId}`);
      return { matches: await summarise(seats.slice(0, limit)), next: next ?? null };
    },

    async bests(playerId: string, game: string): ReturnType<History['bests']> {
      return { bests: await data.readBests(playerId, game) };
    },
  };
}
