import type { Input } from '@parlour/engine';
import { type Database, sql } from '../db/database.ts';
import type { Effects, InputRow, NewMatch, Opened, Views } from '../db/schema/index.ts';
import { Batcher } from './batcher.ts';
import { among } from './players.ts';

interface Append {
  readonly matchId: string;
  readonly rows: readonly InputRow[];
  readonly effects: Effects | null;
}

interface Tail {
  readonly matchId: string;
  readonly afterSeq: number;
}

const serializationFailure = '40001';

/** The four calls that play makes all the time. Those of one turn of the event loop travel together. */
export class MatchBatches {
  private readonly opens = this.batch('opens', (matches: readonly NewMatch[]) =>
    this.database.call('matches.open', { matches }),
  );
  private readonly appends = this.batch('appends', (batch: readonly Append[]) => appendAll(this.database, batch));
  private readonly tails = this.batch('tails', (batch: readonly Tail[]) => readTails(this.database, batch));
  private readonly codes = this.batch('codes', (batch: readonly string[]) => readCodes(this.database, batch));

  constructor(
    private readonly database: Database,
    private readonly onBatch?: (name: string, size: number) => void,
  ) {}

  open(match: NewMatch): Promise<Opened> {
    return this.opens.add(match);
  }

  /** Resolves after the commit: false if the log, or a rating, had moved on meanwhile, and nothing was stored. */
  append(append: Append): Promise<boolean> {
    const stored = this.appends.add(append);
    return append.effects?.ending?.ratings ? stored.catch(lostToRating) : stored;
  }

  /** The inputs after a given one, in order. */
  readTail(tail: Tail): Promise<Input[]> {
    return this.tails.add(tail);
  }

  async findByCode(code: string, now: number): Promise<string | undefined> {
    const row = await this.codes.add(code);
    return row && (row.freeAt === null || row.freeAt > now) ? row.matchId : undefined;
  }

  private batch<Item, Answer>(
    name: string,
    send: (items: readonly Item[]) => Promise<Answer[]>,
  ): Batcher<Item, Answer> {
    return new Batcher((items) => {
      this.onBatch?.(name, items.length);
      return send(items);
    });
  }
}

async function appendAll(database: Database, appends: readonly Append[]): Promise<boolean[]> {
  // Sorted, so that two nodes' batches cannot deadlock.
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

/**
 * The limit and the upper bound exclude nothing: they lower the planner's estimates. Without them it expects a third
 * of a log for each of 100 tails, and where logs are long Postgres then spends 0.7 s compiling every call.
 */
async function readTails({ views }: Database, tails: readonly Tail[]): Promise<Input[][]> {
  const wanted = sql<{ place: number; id: string; after: number }>`(
    select place::integer - 1 as place, tail ->> 'matchId' as id, (tail ->> 'afterSeq')::integer as after
    from jsonb_array_elements(${JSON.stringify(tails)}::text::jsonb) with ordinality as t (tail, place)
    limit (select ${tails.length}::integer)
  )`;
  const rows = await views
    .selectFrom(wanted.as('wanted'))
    .crossJoinLateral((outer) =>
      outer
        .selectFrom('matches.inputs')
        .select(['seq', 'input'])
        .whereRef('matchId', '=', 'wanted.id')
        .whereRef('seq', '>', 'wanted.after')
        .where('seq', '<=', sql.lit(2 ** 31 - 1))
        .orderBy('seq')
        .as('tail'),
    )
    .select(['wanted.place', 'tail.input'])
    .orderBy('tail.seq')
    .execute();
  const inputs = tails.map((): Input[] => []);
  for (const { place, input } of rows) inputs[place]?.push(input as Input);
  return inputs;
}

async function readCodes(
  { views }: Database,
  codes: readonly string[],
): Promise<(Views['matches.codes'] | undefined)[]> {
  const rows = await views.selectFrom('matches.codes').selectAll().where(among('code', codes)).execute();
  const held = new Map(rows.map((row) => [row.code, row]));
  return codes.map((code) => held.get(code));
}
