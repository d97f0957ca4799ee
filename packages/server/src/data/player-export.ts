import type { Input, Terms } from '@parlour/engine';
import { type Database, sql } from '../db/database.ts';
import type { Views } from '../db/schema/index.ts';

type MoveInput = Extract<Input, { type: 'move' }>;

export type PlayedMatch = Pick<
  Views['matches.matches'],
  'id' | 'game' | 'status' | 'occupants' | 'result' | 'createdAt' | 'endedAt'
> & { options: Terms['options']; seat: number; score: number | null };

export type PlayedMove = Pick<MoveInput, 'turn' | 'move' | 'at'> & { matchId: string };
export type RatingChange = Pick<Views['ratings.changes'], 'matchId' | 'game' | 'games' | 'before' | 'after' | 'at'>;

/** A stretch of one match's log, from `first` to `last` inclusive, and the seat whose moves are wanted. */
export interface LogRange {
  readonly matchId: string;
  readonly seat: number;
  readonly first: number;
  readonly last: number;
}

/** The latest first. */
export async function readHeldIds({ views }: Database, playerId: string, limit: number): Promise<string[]> {
  const held = views.selectFrom('matches.holdings').select('matchId').where('playerId', '=', playerId);
  return (await held.orderBy('matchId', 'desc').limit(limit).execute()).map(({ matchId }) => matchId);
}

/** The latest first, each with the end of its log. */
export function readPlayed(
  { views }: Database,
  playerId: string,
  matchIds: readonly string[],
): Promise<(PlayedMatch & { lastSeq: number })[]> {
  const ids = sql<{ id: string }>`(select jsonb_array_elements_text(${JSON.stringify(matchIds)}::text::jsonb) as id)`;
  return views
    .selectFrom(ids.as('wanted'))
    .crossJoinLateral((outer) =>
      outer
        .selectFrom('matches.seats')
        .select(['matchId', 'playerId', 'game', 'status', 'seat', 'occupants', 'result', 'createdAt', 'endedAt'])
        .whereRef('matchId', '=', 'wanted.id')
        // The offset keeps this a look-up by match. By player, each would scan all their seats.
        .offset(sql.lit(0))
        .as('held'),
    )
    .where('held.playerId', '=', playerId)
    .select(['wanted.id', 'game', 'status', 'seat', 'occupants', 'result', 'createdAt', 'endedAt'])
    .select([
      sql<unknown>`(select terms -> 'options' from matches.matches where id = wanted.id)`.as('options'),
      sql<number | null>`(select score from matches.scores where match_id = wanted.id)`.as('score'),
      sql<number>`(select max(seq) from matches.inputs where match_id = wanted.id)`.as('lastSeq'),
    ])
    .orderBy('held.matchId', 'desc')
    .execute();
}

/** In the order of the ranges, and then of the log. */
export async function readMoves({ views }: Database, ranges: readonly LogRange[]): Promise<PlayedMove[]> {
  const wanted = sql<{ place: number; id: string; seat: number; first: number; last: number }>`(
    select place, r ->> 'matchId' as id, (r ->> 'seat')::integer as seat,
           (r ->> 'first')::integer as first, (r ->> 'last')::integer as last
    from jsonb_array_elements(${JSON.stringify(ranges)}::text::jsonb) with ordinality as t (r, place)
  )`;
  const rows = await views
    .selectFrom(wanted.as('wanted'))
    .crossJoinLateral((outer) =>
      outer
        .selectFrom('matches.inputs as log')
        .select(['seq', 'input'])
        .whereRef('matchId', '=', 'wanted.id')
        .whereRef('log.seat', '=', 'wanted.seat')
        .whereRef('seq', '>=', 'wanted.first')
        .whereRef('seq', '<=', 'wanted.last')
        .orderBy('seq')
        .as('moves'),
    )
    .select(['wanted.id', 'moves.input'])
    .orderBy('wanted.place')
    .orderBy('moves.seq')
    .execute();
  return rows.map(({ id, input }) => {
    const { turn, move, at } = input as MoveInput;
    return { matchId: id, turn, move, at };
  });
}

/** By game, and then in the order in which they were made. */
export function readRatingChanges(
  { views }: Database,
  playerId: string,
  limit: number,
  after: Pick<RatingChange, 'game' | 'games'> = { game: '', games: 0 },
): Promise<RatingChange[]> {
  return views
    .selectFrom('ratings.changes')
    .select(['matchId', 'game', 'games', 'before', 'after', 'at'])
    .where('playerId', '=', playerId)
    .where(sql<boolean>`(game, games) > (${after.game}, ${after.games})`)
    .orderBy('game')
    .orderBy('games')
    .limit(limit)
    .execute();
}
