import { describe, expect, it } from 'vitest';
import { DatabaseUnavailable } from '../src/db/database.ts';
import { Metrics } from '../src/system/metrics/metrics.ts';
import { Schedule } from '../src/system/ticker/task.ts';
import { databaseKinds } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { lineTo, shareDatabase } from './support/shared-database.ts';

const dayMs = 86_400_000;

describe.each(databaseKinds)('metrics, on %s', (kind) => {
  const database = shareDatabase(kind);
  const clock = new ManualClock();
  let nodes = 0;

  function startDay() {
    clock.advance(30 * dayMs - (clock.now() % dayMs));
  }

  function startNode(...playerIds: string[]) {
    const line = lineTo(database());
    const constants = { get: (constant) => constant.default };
    const schedule = new Schedule();
    const metrics = new Metrics(line, clock, constants, schedule, `node${++nodes}`);
    metrics.watchSockets(() => ({ sockets: playerIds.length, playerIds }));
    const run = (name: string) => schedule.tasks.find((task) => task.name === name).run();

    function move(count: number, durationMs = 1) {
      for (let n = 0; n < count; n++) metrics.recordCommand('player', 'match.move', 'ok', durationMs);
    }

    return { metrics, line, move, sample: () => run('metrics.sample'), prune: () => run('metrics.prune') };
  }

  it('adds up the nodes, and counts a player who is on two of them once', async () => {
    startDay();
    const [a, b] = [startNode('ann', 'bo'), startNode('bo', 'cy')];
    a.move(95, 2);
    b.move(3, 300);
    b.metrics.recordCommand('player', 'match.move', 'not_your_turn', 2);
    b.metrics.recordCommand('player', 'match.move', 'internal', 2);
    for (let n = 0; n < 500; n++) a.metrics.recordCommand('player', 'ping', 'ok', 0.01);
    clock.advance(15_000);
    await Promise.all([a.sample(), b.sample()]);

    const expected = { players: 3, movesPerMinute: 392, errorsPerMinute: 4, p50Ms: 2.07, p99Ms: 316 };
    for (const range of ['hour', 'day', 'week'] as const) {
      const { now, points } = await a.metrics.dashboard(range);
      expect(now).toMatchObject({ ...expected, sockets: 4 });
      expect(points.at(-1)).toMatchObject(expected);
      expect(points.at(-2)).toMatchObject({ players: null, movesPerMinute: null, p50Ms: null });
    }
  });

  it('stops counting the players of a node that has closed or fallen silent', async () => {
    startDay();
    const [stays, closes, dies] = [startNode('ann'), startNode('bo'), startNode('cy')];
    await Promise.all([stays.sample(), closes.sample(), dies.sample()]);
    await closes.metrics.close();
    expect((await stays.metrics.dashboard('hour')).now.players).toBe(2);
    clock.advance(45_000);
    await stays.sample();
    expect((await stays.metrics.dashboard('hour')).now.players).toBe(1);
  });

  it('stores the samples of an outage afterwards, each once and in its own minute', async () => {
    startDay();
    const { metrics, line, move, sample } = startNode();
    const { call } = line;
    const loseReply = (...args) => call(...args).then(() => Promise.reject(new DatabaseUnavailable('Lost')));
    for (const moves of [1, 2, 3]) {
      line.call = moves === 1 ? loseReply : call;
      line.cut = moves === 2;
      move(moves);
      clock.advance(60_000);
      await (moves < 3 ? expect(sample()).rejects.toThrow(DatabaseUnavailable) : sample());
    }
    const { points } = await metrics.dashboard('hour');
    expect(points.slice(-4).map(({ movesPerMinute }) => movesPerMinute)).toEqual([1, 2, 3, null]);
  });

  it('deletes what is older than the retention', async () => {
    startDay();
    const { sample, prune } = startNode();
    await sample();
    await prune();
    const times = await database().views.selectFrom('metrics.points').select('at').distinct().execute();
    expect(times).toEqual([{ at: clock.now() }]);
  });
});
