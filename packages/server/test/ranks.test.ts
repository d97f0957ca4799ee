import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readPlace, readTop } from '../src/data/ratings.ts';
import { connect, run } from '../src/db/postgres/connect.ts';
import { createMigratedDatabase, hasPostgres } from './support/databases.ts';

const players = ['a', 'b', 'c', 'd', 'e', 'f'];
const [noon, week] = [Date.UTC(2030, 0, 1, 12), 3131];

describe.skipIf(!hasPostgres)('a leaderboard', () => {
  async function setUp() {
    const testDatabase = await createMigratedDatabase('postgres');
    const [owner, other] = [1, 2].map(() => connect(testDatabase.settings.url, { max: 1 }));
    onTestFinished(() => Promise.all([owner.end(), other.end()]).then(testDatabase.drop));
    const database = await testDatabase.open();
    const query = (text, parameters) => run(owner, text, parameters);
    for (const id of players) {
      await query(
        "insert into accounts.player (id, name, kind, created_at, last_seen_at) values ($1, $1, 'guest', 0, 0)",
        [id],
      );
    }
    const enter = (id, game, score, at) =>
      query("select ratings.enter($1, $2, '{}', $3, 'match', $4, false)", [id, game, score, at]);
    return { database, query, enter, other };
  }

  test('ranks each player by their place, however scores change and players come and go', async () => {
    const { database, query, enter } = await setUp();
    const score = fc.oneof(fc.integer({ min: 1490, max: 1520 }), fc.constantFrom(-5, 0, 1, 1500, 2e9));
    const change = fc.record({ id: fc.constantFrom(...players), score, late: fc.nat(2), hides: fc.nat(4) });
    let boards = 0;
    const holds = fc.asyncProperty(fc.array(change, { minLength: 8, maxLength: 20 }), async (changes) => {
      const game = `game-${boards++}`;
      const shown = new Map();
      for (const { id, score, late, hides } of changes) {
        await query('update ratings.entry set shown = true where player_id = $1', [id]);
        await enter(id, game, score, noon + late);
        shown.set(id, { id, score, late });
        if (hides > 0) continue;
        await query('update ratings.entry set shown = false where player_id = $1', [id]);
        shown.delete(id);
      }
      const expected = [...shown.values()]
        .sort((a, b) => b.score - a.score || a.late - b.late || a.id.localeCompare(b.id))
        .map(({ id }) => id);
      for (const board of [0, week].map((each) => ({ game, options: {}, week: each }))) {
        expect((await readTop(database, board, 10)).map(({ playerId }) => playerId)).toEqual(expected);
        for (const id of players)
          expect((await readPlace(database, board, id))?.rank ?? 0).toBe(expected.indexOf(id) + 1);
      }
    });
    await fc.assert(holds, { seed: 1, numRuns: 20 });
  });

  test('counts two changes to one band at once, and neither waits for the other', async () => {
    const { database, enter, other } = await setUp();
    await enter('a', 'any', 1500, noon);
    await enter('b', 'any', 900, noon);
    await other`begin`;
    await other`update ratings.entry set shown = false where player_id = 'a'`;
    for (const id of ['c', 'd']) await enter(id, 'any', 1500, noon);
    await other`commit`;
    expect(await readPlace(database, { game: 'any', options: {}, week: 0 }, 'b')).toMatchObject({ rank: 3 });
  });

  test('of a week that has passed leaves nothing behind', async () => {
    const { database, query, enter } = await setUp();
    for (const id of players) await enter(id, 'any', 1500, noon);
    while (await database.call('ratings.forgetWeeks', { beforeWeek: week + 1, limit: 4 }));
    const left = await query('select week from ratings.entry union select week from ratings.band');
    expect([...left]).toEqual([{ week: 0 }]);
    expect(await readPlace(database, { game: 'any', options: {}, week: 0 }, 'f')).toMatchObject({ rank: 6 });
  });
});
