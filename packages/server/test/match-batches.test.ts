import { describe, expect, onTestFinished, test } from 'vitest';
import { readBests, readEndedSeats } from '../src/data/archive.ts';
import { MatchBatches } from '../src/data/match-batches.ts';
import { readMatch } from '../src/data/matches.ts';
import { createMigratedDatabase, databaseKinds } from './support/databases.ts';

const noon = Date.UTC(2030, 0, 1, 12);

describe.each(databaseKinds)('matches that share a batch on %s', (kind) => {
  test('each get their own ending, seats, score and code', async () => {
    const testDatabase = await createMigratedDatabase(kind);
    onTestFinished(testDatabase.drop);
    const database = await testDatabase.open();
    const sizes = {};
    const data = new MatchBatches(database, (name, size) => Object.assign(sizes, { [name]: size }));
    const session = { id: 'device', tokenHash: 'hash', label: '' };
    await database.call('accounts.startGuest', { playerId: 'ada', name: 'Ada', language: null, session, now: 0 });

    const row = (id, seq) => [id, seq, {}, null, null, 0, 1];
    const ids = ['won', 'left', 'solo', 'beaten', 'live'];
    for (const [index, id] of ids.entries()) {
      const table = { terms: { game: 'any', options: {} }, occupants: [{ player: 'ada' }], listed: false };
      const times = { createdAt: 0, dueAt: 1, codeHoldMs: 100 * index };
      await data.open({ id, ...table, ...times, codes: [id], status: 'playing', inputs: [row(id, 0)] });
    }

    const end = (matchId, seq, ending) => data.append({ matchId, rows: [row(matchId, seq)], effects: { ending } });
    const stored = await Promise.all([
      end('won', 1, { status: 'finished', at: noon + 10, result: { scores: [1, 0] } }),
      end('left', 1, { status: 'abandoned', at: noon + 20, result: null }),
      end('solo', 1, { status: 'finished', at: noon + 30, result: { scores: [70] } }),
      end('beaten', 0, { status: 'abandoned', at: noon + 40, result: null }),
    ]);
    expect(stored).toEqual([true, true, true, false]);
    expect(await Promise.all(ids.map((id) => readMatch(database, id)))).toMatchObject([
      { status: 'finished', endedAt: noon + 10, result: { scores: [1, 0] } },
      { status: 'abandoned', endedAt: noon + 20, result: null },
      { status: 'finished', endedAt: noon + 30, result: { scores: [70] } },
      { status: 'playing', endedAt: null },
      { status: 'playing', endedAt: null },
    ]);
    expect(await readEndedSeats(database, 'ada', 10)).toMatchObject([
      { matchId: 'solo', endedAt: noon + 30 },
      { matchId: 'left', endedAt: noon + 20 },
      { matchId: 'won', endedAt: noon + 10 },
    ]);
    expect(await readBests(database, 'ada', 'any')).toMatchObject([{ matchId: 'solo', score: 70 }]);

    const heldAt = (now) => Promise.all(['none', ...ids].map((code) => data.findByCode(code, now)));
    expect(await heldAt(noon + 119)).toEqual([undefined, undefined, 'left', 'solo', 'beaten', 'live']);
    expect(await heldAt(noon + 120)).toEqual([undefined, undefined, undefined, 'solo', 'beaten', 'live']);
    expect(sizes).toMatchObject({ appends: 4, codes: 6 });
  });
});
