import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createTestDatabase } from './support/databases.ts';
import { canStartCluster, startCluster } from './support/postgres-cluster.ts';
import { startTestServer, type TestServer } from './support/server.ts';
import { startSmtp } from './support/smtp.ts';

const metricsUrl = (server: TestServer) => server.logs.find(({ component }) => component === 'prometheus')?.url;

/** Each series, by its name and labels as they are written. */
async function scrape(server: TestServer): Promise<Record<string, number>> {
  const response = await fetch(metricsUrl(server));
  expect(response.headers.get('content-type')).toMatch(/^text\/plain; version=0\.0\.4/);
  const lines = (await response.text()).matchAll(/^([^#\s].*) (\S+)$/gm);
  return Object.fromEntries([...lines].map(([, series, value]) => [series, Number(value)]));
}

describe('with METRICS_PORT', () => {
  let server: TestServer;

  beforeAll(async () => {
    const smtp = await startSmtp();
    smtp.reject(451);
    server = await startTestServer({ settings: { metricsPort: 0, smtpUrl: smtp.url } });
    return smtp.stop;
  });
  afterAll(() => server?.stop());

  test('commands, their latency, sockets and batches are counted', async () => {
    const socket = await (await server.guest()).socket();
    const ann = await server.guest('Ann');
    const { body: match } = await ann.call('match.create', { game: 'tic-tac-toe', bots: ['easy'] });
    await ann.call('match.move', { matchId: match.id, turn: 0, move: { square: 'sq11' } });
    await ann.call('match.move', { matchId: match.id, turn: 9, move: { square: 'sq11' } });

    const series = await scrape(server);
    expect(series).toMatchObject({
      'parlour_commands_total{session="external",command="guest.start",outcome="ok"}': 2,
      'parlour_commands_total{session="player",command="match.move",outcome="ok"}': 1,
      'parlour_commands_total{session="player",command="match.move",outcome="stale_turn"}': 1,
      'parlour_command_duration_seconds_count{session="player",command="match.move"}': 2,
      'parlour_batch_size_sum{batch="opens"}': 1,
      parlour_sockets: 1,
    });
    expect(series['parlour_batch_size_sum{batch="appends"}']).toBeGreaterThan(0);
    expect(series.process_resident_memory_bytes).toBeGreaterThan(0);
    await socket.close();
    await expect.poll(async () => (await scrape(server)).parlour_sockets, { timeout: 20_000 }).toBe(0);
  });

  test('made-up commands share one series', async () => {
    for (const name of ['made.up', 'also.made.up']) await server.call('external', name);
    const series = await scrape(server);
    expect(series['parlour_commands_total{session="external",command="unknown",outcome="unknown_command"}']).toBe(2);
    expect(Object.keys(series).join()).not.toContain('made.up');
  });

  test('runs of tasks are timed', async () => {
    await server.components.ticker.requestRun('metrics.prune');
    const runs = async () =>
      (await scrape(server))['parlour_task_duration_seconds_count{task="metrics.prune",outcome="ok"}'] ?? 0;
    await expect.poll(runs, { timeout: 20_000 }).toBeGreaterThan(0);
  });

  test('mail that cannot leave shows in the outbox', async () => {
    expect(await scrape(server)).toMatchObject({ parlour_outbox_queued: 0, parlour_outbox_oldest_age_seconds: 0 });
    await (await server.admin()).call('mail.test', { to: 'ann@example.com' });
    const stuck = { parlour_outbox_queued: 1, parlour_outbox_retrying: 1 };
    await vi.waitFor(async () => expect(await scrape(server)).toMatchObject(stuck), 20_000);
    expect((await scrape(server)).parlour_outbox_oldest_age_seconds).toBeGreaterThan(0);
  });

  test("they are served on loopback, and not on the players' port", async () => {
    expect(new URL(metricsUrl(server)).hostname).toBe('127.0.0.1');
    expect(await (await fetch(`${server.url}/metrics`)).text()).not.toContain('parlour_');
  });

  test('a port that is taken stops the start, and names the setting', async () => {
    const settings = { metricsPort: Number(new URL(metricsUrl(server)).port) };
    await expect(startTestServer({ settings })).rejects.toThrow(/METRICS_PORT/);
  });
});

test.skipIf(!canStartCluster)('while Postgres is away, a scrape lacks only the outbox', async () => {
  const cluster = await startCluster({ fsync: 'off' });
  const database = await createTestDatabase('postgres', cluster.url);
  const server = await startTestServer({ database, settings: { metricsPort: 0 } });
  onTestFinished(async () => {
    await cluster.start();
    await server.stop();
    await database.drop();
    await cluster.remove();
  });
  expect(await scrape(server)).toHaveProperty('parlour_outbox_queued');

  await cluster.crash();
  await server.call('external', 'guest.start', { name: 'Ann' });
  const series = await scrape(server);
  expect(series['parlour_commands_total{session="external",command="guest.start",outcome="unavailable"}']).toBe(1);
  expect(series).not.toHaveProperty('parlour_outbox_queued');
});

test('without METRICS_PORT nothing is counted or served', async () => {
  const server = await startTestServer();
  onTestFinished(server.stop);
  expect(server.components.prometheus).toBeNull();
  expect(metricsUrl(server)).toBeUndefined();
});
