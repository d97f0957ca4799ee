import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { databaseKinds } from './support/databases.ts';
import { startTestServer } from './support/server.ts';
import { dayMs, LeapingClock, neverOut, newAccount, runTask } from './support/states.ts';
import { errorOf, ok, seatTwo } from './support/tables.ts';

describe.each(databaseKinds)('on the %s database', (kind) => {
  const clock = new LeapingClock();
  let server;
  let admin;
  beforeAll(async () => {
    server = await startTestServer({ kind, clock, ...neverOut, settings: { rateLimits: true } });
    admin = await server.admin();
  });
  afterAll(() => server.stop());

  const textsOf = async (reply) => (await ok(reply)).reports.map(({ text }) => text);

  test('reports queue with the oldest first, and only the reporter sees the answer, without its author', async () => {
    const { host, friend, matchId } = await seatTwo(server);
    const complaint = { text: 'He <b>stalls</b>', playerId: friend.player.id, matchId };
    await Promise.all([ok(host.call('report.file', complaint)), ok(host.call('report.file', complaint))]);
    clock.leap(1);
    await ok(host.call('report.file', { text: 'The lamp flickers' }));

    const { reports, next } = await ok(admin.call('reports.list', { status: 'open', limit: 1 }));
    expect(reports).toMatchObject([{ kind: 'player', reporter: host.player, subject: friend.player, matchId }]);
    expect(await textsOf(admin.call('reports.list', { status: 'open', after: next }))).toEqual(['The lamp flickers']);
    await ok(admin.call('reports.answer', { reportId: reports[0].id, status: 'resolved', answer: 'Warned' }));
    expect(await textsOf(admin.call('reports.list', { status: 'open' }))).toEqual(['The lamp flickers']);

    const own = await ok(host.call('report.list'));
    expect(own.reports).toMatchObject([
      { kind: 'bug', status: 'open', answer: null },
      { text: complaint.text, status: 'resolved', answer: 'Warned' },
    ]);
    expect(JSON.stringify(own)).not.toContain('owner@example.com');
    expect(await textsOf(friend.call('report.list'))).toEqual([]);
  });

  test('a report about nobody, oneself or no match is refused', async () => {
    const guest = await server.guest();
    const file = (more) => errorOf(guest.call('report.file', { text: 'Rude', ...more }));
    expect(await file({ playerId: 'nobody' })).toBe('player_not_found');
    expect(await file({ matchId: 'nothing' })).toBe('match_not_found');
    expect(await file({ playerId: guest.player.id })).toBe('invalid_input');
    expect(await file({ text: 'x'.repeat(2001) })).toBe('invalid_input');
    expect(await errorOf(admin.call('reports.answer', { reportId: 'none', status: 'open' }))).toBe('report_not_found');
  });

  test('each player may file only so many reports', async () => {
    await ok(admin.call('constants.set', { name: 'report.perDay', value: 2 }));
    const [keen, other] = [await server.guest(), await server.guest()];
    for (const text of ['One', 'One', 'Two']) await ok(keen.call('report.file', { text }));
    expect(await errorOf(keen.call('report.file', { text: 'Three' }))).toBe('rate_limited');
    await ok(other.call('report.file', { text: 'Three' }));
  });

  test('going on vacation is throttled, and coming back is not', async () => {
    await ok(admin.call('constants.set', { name: 'state.departuresPerHour', value: 1 }));
    const account = await newAccount(server);
    await ok(account.call('vacation.start'));
    await ok(account.call('vacation.end'));
    expect(await errorOf(account.call('vacation.start'))).toBe('rate_limited');
  });

  test('erasing a player takes the reports by them and about them', async () => {
    const [leaving, staying] = [await server.guest(), await server.guest()];
    await ok(leaving.call('report.file', { text: 'By them' }));
    await ok(staying.call('report.file', { text: 'About them', playerId: leaving.player.id }));
    expect(JSON.stringify(await ok(leaving.call('account.export')))).toContain('By them');
    await ok(leaving.call('account.erase'));
    expect((await textsOf(admin.call('reports.list'))).filter((text) => text.endsWith('them'))).toEqual([]);
  });

  test('settled reports are deleted in time, and open ones are kept', async () => {
    const guest = await server.guest();
    for (const text of ['Old', 'Waiting']) await ok(guest.call('report.file', { text }));
    const { id: reportId } = (await ok(guest.call('report.list'))).reports.find(({ text }) => text === 'Old');
    await ok(admin.call('reports.answer', { reportId, status: 'dismissed' }));
    await ok(admin.call('constants.set', { name: 'report.retentionDays', value: 1 }));
    clock.leap(dayMs + 1);
    await runTask(server, 'reports.prune');
    expect(await textsOf(guest.call('report.list'))).toEqual(['Waiting']);
  });
});
