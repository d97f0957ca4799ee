import { expect, onTestFinished, test } from 'vitest';
import { MatchBatches } from '../src/data/match-batches.ts';
import { createMigratedDatabase, hasPostgres } from './support/databases.ts';

test.skipIf(!hasPostgres)('the tail of a long log is not thought dear enough for Postgres to compile', async () => {
  const stored = await createMigratedDatabase('postgres');
  onTestFinished(() => stored.drop());
  const database = await stored.open();
  await stored.query(`insert into matches.input (match_id, seq, input, waiting_for)
    select 'long', seq, jsonb_build_object('at', seq), 0 from generate_series(0, 99999) seq`);
  await stored.query('analyze matches.input');
  let sent;
  const views = database.views.withPlugin({
    transformQuery({ node, queryId }) {
      sent = database.views.getExecutor().compileQuery(node, queryId);
      return node;
    },
    transformResult: async ({ result }) => result,
  });

  const tail = await new MatchBatches({ views }).readTail({ matchId: 'long', afterSeq: 99_997 });
  expect(tail).toEqual([{ at: 99_998 }, { at: 99_999 }]);
  const [plan] = await stored.query(`explain ${sent.sql}`, sent.parameters);
  const defaultJitAboveCost = 100_000;
  expect(Number(/cost=[\d.]+?\.\.([\d.]+)/.exec(plan['QUERY PLAN'])[1])).toBeLessThan(defaultJitAboveCost / 2);
});
