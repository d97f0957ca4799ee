import type { Input, Result, Terms } from '@parlour/engine';
import type { RoomInput } from '@parlour/rooms';
import type { Site } from './site.ts';

export interface StoredMatch {
  readonly id: string;
  readonly terms: Terms;
  readonly status: string;
  readonly result: Result | null;
  readonly log: readonly { readonly seq: number; readonly input: Input }[];
  readonly ratingChanges: number;
}

/** Every match of these players, straight from the tables: no node has a say in it. */
export function readMatches({ query }: Site, playerIds: readonly string[]): Promise<StoredMatch[]> {
  return query<StoredMatch>(
    `select id, terms, status, result,
       (select coalesce(jsonb_agg(jsonb_build_object('seq', seq, 'input', input) order by seq), '[]')
        from matches.input where match_id = m.id) as log,
       (select count(*) from ratings.change where match_id = m.id) as "ratingChanges"
     from matches.match as m
     where id in (select match_id from matches.seat where player_id = any (string_to_array($1, ' ')))
     order by id`,
    [playerIds.join(' ')],
  );
}

export interface StoredRoom {
  readonly id: string;
  readonly log: readonly { readonly seq: number; readonly input: RoomInput }[];
  readonly matches: readonly { readonly id: string; readonly playerIds: string[]; readonly ranks: number[] | null }[];
}

/** Every room of these players, with the matches that say they are its own. */
export function readRooms({ query }: Site, playerIds: readonly string[]): Promise<StoredRoom[]> {
  return query<StoredRoom>(
    `with held as (
       select room_id, jsonb_agg(jsonb_build_object(
         'id', id, 'playerIds', jsonb_path_query_array(occupants, '$[*].player'), 'ranks', result -> 'ranks'
       ) order by id) as matches
       from matches.match group by room_id
     )
     select id, coalesce(matches, '[]') as matches,
       (select coalesce(jsonb_agg(jsonb_build_object('seq', seq, 'input', input) order by seq), '[]')
        from rooms.input where room_id = r.id) as log
     from rooms.room as r left join held on room_id = id
     where creator_id = any (string_to_array($1, ' '))
     order by id`,
    [playerIds.join(' ')],
  );
}
