import { type Database, DatabaseUnavailable, sql } from '../db/database.ts';
import type {
  Effects,
  InputRow,
  NewMatch,
  Reminders as Nudges,
  Opened,
  Procedures,
  Views,
} from '../db/schema/index.ts';
import { among } from './among.ts';
import { Batcher } from './batcher.ts';
import { createErrandData, type ErrandData } from './match-errands.ts';
import { createHistoryData, type HistoryData } from './match-history.ts';

export { DatabaseUnavailable, type Effects, type InputRow, type NewMatch, type Nudges };

export interface Append {
  readonly matchId: string;
  readonly rows: readonly InputRow[];
  readonly effects: Effects | null;
}

interface Tail {
  readonly matchId: string;
  readonly afterSeq: number;
}

type HeldCode = Views['matches.codes'];
type TakeDue = Procedures['matches.takeDue'];
export type StoredMatch = Views['matches.matches'];

export interface SeatedPlayer {
  readonly id: string;
  readonly name: string;
  readonly kind: 'guest' | 'account' | 'bot';
}

export interface MatchesData extends HistoryData, ErrandData {
  open(match: NewMatch): Promise<Opened>;
  /** Resolves after the commit: false if the log, or a rating, had moved on meanwhile, and nothing was stored. */
  append(append: Append): Promise<boolean>;
  read(matchId: string): Promise<StoredMatch | undefined>;
  /** The latest checkpoint of this format, if any, up to a given input. */
  readCheckpoint(matchId: string, format: number, upToSeq?: number): Promise<unknown>;
  /** The inputs after a given one, in order. */
  readTail(tail: Tail): Promise<unknown[]>;
  readInputs(matchId: string, afterSeq: number, limit: number): Promise<unknown[]>;
  readMove(matchId: string, seat: number, turn: number): Promise<unknown>;
  readPlayers(ids: readonly string[]): Promise<SeatedPlayer[]>;
  findByCode(code: string, now: number): Promise<string | undefined>;
  takeDue(sweep: TakeDue['args']): Promise<TakeDue['result']>;
  freeCodes(now: number): Promise<unknown>;
}

const serializationFailure = '40001';

async function appendAll(database: Database, appends: readonly Append[]): Promise<boolean[]> {
  const sorted = appends.toSorted((a, b) => (a.matchId < b.matchId ? -1 : 1));
  const lost = await database.call('matches.append', {
    firsts: sorted.map(({ rows }) => rows[0] as InputRow),
    followers: sorted.flatMap(({ rows }) => rows.slice(1)),
    effects: sorted.flatMap(({ matchId, effects }) => (effects === null ? [] : { matchId, ...effects })),
  });
  return appends.map(({ matchId }) => !lost.includes(matchId));
}

function lostToRating(error: unknown): false {
  if ((error as { code?: string }).code === serializationFailure) return false;
  throw error;
}

async function readTails({ views }: Database, tails: readonly Tail[]): Promise<unknown[][]> {
  const wanted = sql<{ place: number; id: string; after: number }>`(
    select place::integer - 1 as place, tail ->> 'matchId' as id, (tail ->> 'afterSeq')::integer as after
    from jsonb_array_elements(${JSON.stringify(tails)}::text::jsonb) with ordinality as t (tail, place)
  )`;
  const rows = await views
    .selectFrom(wanted.as('wanted'))
    .crossJoinLateral((outer) =>
      outer
        .selectFrom('matches.inputs')
        .select(['seq', 'input'])
        .whereRef('matchId', '=', 'wanted.id')
        .whereRef('seq', '>', 'wanted.after')
        .orderBy('seq')
        .as('tail'),
    )
    .select(['wanted.place', 'tail.input'])
    .orderBy('tail.seq')
    .execute();
  const inputs = tails.map((): unknown[] => []);
  for (const { place, input } of rows) inputs[place]?.push(input);
  return inputs;
}

async function readCodes({ views }: Database, codes: readonly string[]): Promise<(HeldCode | undefined)[]> {
  const rows = await views.selectFrom('matches.codes').selectAll().where(among('code', codes)).execute();
  const held = new Map(rows.map((row) => [row.code, row]));
  return codes.map((code) => held.get(code));
}

export function createMatchesData(database: Database, onBatch?: (name: string, size: number) => void): MatchesData {
  const { views } = database;

  function batched<Item, Answer>(
    name: string,
    send: (items: readonly Item[]) => Promise<Answer[]>,
  ): Batcher<Item, Answer> {
    return new Batcher((items) => {
      onBatch?.(name, items.length);
      return send(items);
    });
  }

  const opens = batched('opens', (matches: readonly NewMatch[]) => database.call('matches.open', { matches }));
  const appends = batched('appends', (batch: readonly Append[]) => appendAll(database, batch));
  const tails = batched('tails', (batch: readonly Tail[]) => readTails(database, batch));
  const codes = batched('codes', (batch: readonly string[]) => readCodes(database, batch));

  return {
    ...createHistoryData(database),
    ...createErrandData(database),
    open: (match) => opens.add(match),
    append: (append) =>
      append.effects?.ending?.ratings ? appends.add(append).catch(lostToRating) : appends.add(append),
    readTail: (tail) => tails.add(tail),
    read: (matchId) => views.selectFrom('matches.matches').selectAll().where('id', '=', matchId).executeTakeFirst(),

    async readCheckpoint(matchId: string, format: number, upToSeq = 2 ** 31 - 1): Promise<unknown> {
      const row = await views
        .selectFrom('matches.checkpoints')
        .select('state')
        .where('matchId', '=', matchId)
        .where('seq', '<=', upToSeq)
        .where('format', '=', format)
        .orderBy('seq', 'desc')
        .limit(1)
        .executeTakeFirst();
      return row?.state;
    },

    async readInputs(matchId: string, afterSeq: number, limit: number): Promise<unknown[]> {
      const rows = await views
        .selectFrom('matches.inputs')
        .select('input')
        .where('matchId', '=', matchId)
        .where('seq', '>', afterSeq)
        .orderBy('seq')
        .limit(limit)
        .execute();
      return rows.map(({ input }) => input);
    },

    async readMove(matchId: string, seat: number, turn: number): Promise<unknown> {
      const row = await views
        .selectFrom('matches.inputs')
        .select('input')
        .where('matchId', '=', matchId)
        // Each turn takes at least one input, so the search can start there.
        .where('seq', '>', turn)
        .where('turn', '=', turn)
        .where('seat', '=', seat)
        .orderBy('seq')
        .limit(1)
        .executeTakeFirst();
      return row?.input;
    },

    readPlayers: async (ids) =>
      ids.length === 0
        ? []
        : views.selectFrom('accounts.players').select(['id', 'name', 'kind']).where(among('id', ids)).execute(),

    async findByCode(code: string, now: number): Promise<string | undefined> {
      const row = await codes.add(code);
      return row && (row.freeAt === null || row.freeAt > now) ? row.matchId : undefined;
    },

    takeDue: (sweep) => database.call('matches.takeDue', sweep),
    freeCodes: (now) => database.call('matches.freeCodes', { now }),
  };
}
