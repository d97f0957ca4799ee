import { describe, expect, it } from 'vitest';
import { DatabaseUnavailable } from '../src/db/database.ts';
import { LogBuffer } from '../src/system/logger/buffer.ts';
import { createLogger } from '../src/system/logger/logger.ts';
import { Logs } from '../src/system/logger/logs.ts';
import { Schedule } from '../src/system/ticker/task.ts';
import { databaseKinds } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { lineTo, shareDatabase } from './support/shared-database.ts';

const dayMs = 86_400_000;

describe.each(databaseKinds)('the stored log, on %s', (kind) => {
  const database = shareDatabase(kind);
  let nodes = 0;

  /** A node whose entries have a component of their own, and a time after those of earlier tests. */
  function startNode(values: Record<string, number> = {}) {
    const component = `node${++nodes}`;
    const clock = new ManualClock(nodes * 100 * dayMs);
    const line = lineTo(database());
    const logBuffer = new LogBuffer();
    const printed = [];
    const root = createLogger({
      level: 'info',
      buffer: logBuffer,
      destination: { write: (text) => printed.push(text) },
    });
    const constants = { get: (constant) => values[constant.name] ?? constant.default };
    const schedule = new Schedule();
    const logs = new Logs(logBuffer, line, clock, constants, schedule, root, component);
    const from = clock.now();
    const search = (query = {}) => logs.search({ from, limit: 200, ...query });
    const messages = async (query = {}) => (await search(query)).entries.map(({ message }) => message).reverse();
    return { logger: root.child({ component }), component, clock, line, logs, schedule, printed, search, messages };
  }

  it('stores entries together after a delay, with their labels', async () => {
    const { logger, component, clock, line, search } = startNode();
    logger.info('First');
    logger.warn({ request: 'r', player: 'p', match: 'm', turn: 3 }, 'Second');
    await line.quiet();
    expect(line.calls).toEqual([]);
    clock.advance(1000);
    await line.quiet();
    await line.quiet();
    expect(line.calls).toEqual(['logs.append']);
    expect((await search()).entries).toMatchObject([
      { level: 'warn', component, node: component, request: 'r', player: 'p', match: 'm', details: { turn: 3 } },
      { level: 'info', message: 'First' },
    ]);
  });

  it('stores what waits as it closes, even text that Postgres would refuse', async () => {
    const { logger, logs, messages } = startNode();
    logger.info({ match: '\0', 'key\0\ud800': ['\udc00'], cut: `${'x '.repeat(1999)}x😀` }, 'a\0b\ud800c😀\\u0000');
    logger.info({ match: { not: 'text' } }, 'Neighbour');
    await logs.close();
    expect(await messages()).toEqual(['a\uFFFDb\uFFFDc😀\\u0000', 'Neighbour']);
  });

  it('rides out an outage in bounded room, keeps errors first, and says what it dropped', async () => {
    const { logger, logs, line, printed, search, messages } = startNode({
      'logs.bufferEntries': 10,
      'logs.repeatsPerMinute': 20,
    });
    line.cut = true;
    for (let count = 0; count < 1000; count++) logger.warn('Unavailable');
    logger.error('Important');
    for (let round = 0; round < 50; round++) await logs.flush();
    expect(printed).toHaveLength(22);

    line.cut = false;
    await logs.flush();
    expect(await messages()).toEqual([
      ...Array(9).fill('Unavailable'),
      'Important',
      'Log entries cannot be stored',
      '991 log entries were dropped',
    ]);
    expect((await search()).entries[0].details).toMatchObject({ overflowed: 11, repeated: 980 });
  });

  it('stores a batch once although its reply is lost', async () => {
    const { logger, logs, line, messages } = startNode();
    const { call } = line;
    line.call = async (...args) => {
      line.call = call;
      await call(...args);
      throw new DatabaseUnavailable('The reply is lost');
    };
    logger.info('Once');
    await logs.flush();
    await logs.flush();
    expect(await messages()).toEqual(['Once', 'Log entries cannot be stored']);
  });

  it('filters, and takes the characters of a pattern as text', async () => {
    const { logger, component, logs, clock, messages } = startNode();
    logger.info({ player: 'ann' }, '100% done');
    clock.advance(10);
    logger.warn({ match: 'm2', note: 'Needle' }, '1000 done');
    logger.child({ component: 'other' }).error({ request: 'r3' }, 'a_b');
    await logs.flush();
    expect(await messages({ text: '0%' })).toEqual(['100% done']);
    expect(await messages({ text: '_' })).toEqual(['a_b']);
    expect(await messages({ text: 'nEEDLE' })).toEqual(['1000 done']);
    expect(await messages({ level: 'warn', component })).toEqual(['1000 done']);
    expect(await messages({ player: 'ann' })).toEqual(['100% done']);
    expect(await messages({ match: 'm2' })).toEqual(['1000 done']);
    expect(await messages({ request: 'r3' })).toEqual(['a_b']);
    expect(await messages({ to: clock.now() })).toEqual(['100% done']);
    expect(await logs.components()).toEqual(expect.arrayContaining([component, 'other']));
  });

  it('searches a bounded stretch for each page, and misses nothing between pages', async () => {
    const { logger, logs, search } = startNode({ 'logs.searchEntries': 10 });
    const needles = [0, 14, 15, 16, 17, 18, 19, 34];
    for (let n = 0; n < 45; n++) logger.info({ n }, needles.includes(n) ? 'Needle' : 'Hay');
    await logs.flush();
    let page = await search({ text: 'needle', limit: 3 });
    expect(page).toMatchObject({ entries: [], searchedTo: expect.any(Number) });
    const found = [];
    while (page.next) {
      page = await search({ text: 'needle', limit: 3, after: page.next });
      found.unshift(...page.entries.map(({ details }) => details.n).reverse());
    }
    expect(found).toEqual(needles);
  });

  it('deletes by age, in steps, and then by number', async () => {
    const values = { 'logs.retentionDays': 2, 'logs.maxEntries': 10_000 };
    const { logger, logs, schedule, clock, line, messages } = startNode(values);
    const prune = () => schedule.tasks.find(({ name }) => name === 'logs.prune').run(new AbortController().signal);
    for (let n = 0; n < 2500; n++) logger.info('Old');
    clock.advance(dayMs);
    for (const message of ['a', 'b', 'c']) logger.info(message);
    await logs.flush();
    clock.advance(dayMs + 1);
    await prune();
    expect(line.calls.filter((name) => name === 'logs.prune')).toHaveLength(2);
    expect(await messages({ from: 0 })).toEqual(['a', 'b', 'c']);
    values['logs.maxEntries'] = 2;
    await prune();
    expect(await messages()).toEqual(['b', 'c']);
  });
});
