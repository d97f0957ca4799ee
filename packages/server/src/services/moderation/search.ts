import type { Commands, Output, ParsedInput } from '@parlour/protocol';
import { type Found, type ModerationData, searchKeys } from '../../data/moderation.ts';

type Search = Commands['admin']['player.search'];

/** A place in a search: which of the keys found a player, and where. */
type Place = Pick<Found, 'id' | 'key'> & { readonly stage: number };

function parseCursor(cursor: string): Place {
  const [stage, id = '', ...key] = cursor.split(':');
  return { stage: Number(stage), id, key: key.join(':') };
}

function makeCursor({ stage, id, key }: Place): string {
  return `${stage}:${id}:${key}`;
}

/** Reads one index after another until the page is full, so that the cost is a page's however many players match. */
export async function searchPlayers(data: ModerationData, query: ParsedInput<Search>): Promise<Output<Search>> {
  const { text, state, limit } = query;
  const start = query.after === undefined ? undefined : parseCursor(query.after);
  const found: (Found & Place)[] = [];
  for (const [stage, key] of searchKeys.slice(0, text ? undefined : 1).entries()) {
    if (stage < (start?.stage ?? 0) || found.length > limit) continue;
    const scan = { state, after: stage === start?.stage ? start : undefined, limit: limit + 1 - found.length };
    const rows = await (text ? data.search(key, text, scan) : data.readNewest(scan));
    found.push(...rows.map((row) => ({ ...row, stage })));
  }
  const last = found.length > limit ? found[limit - 1] : undefined;
  return {
    players: found.slice(0, limit).map(({ key: _, stage: _stage, ...player }) => player),
    next: last ? makeCursor(last) : null,
  };
}
