import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { password, register } from './support/accounts.ts';
import { findInTables } from './support/backups.ts';
import { databaseKinds } from './support/databases.ts';
import { scratchFolder } from './support/process.ts';
import { startTestServer } from './support/server.ts';
import { LeapingClock, neverOut, runTask, sitDown } from './support/states.ts';
import { ok, via } from './support/tables.ts';

/** Every saved mail of these nodes, with its wrapped lines joined. */
function readMail(nodes) {
  const folders = new Set<string>(nodes.map(({ components }) => join(components.settings.dataDir, 'mail')));
  return [...folders]
    .flatMap((folder) => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []))
    .map((file) => readFileSync(file, 'utf8').replaceAll('=\r\n', ''));
}

/** It starts two servers and hashes many passwords, which takes long on a busy machine. */
const patience = { timeout: 180_000 };

describe.each(databaseKinds)('on the %s database', (kind) => {
  test("an erasure leaves a player's name and addresses in no table and in no node's mail", patience, async () => {
    const clock = new LeapingClock();
    // With limits, since their counters are stored too.
    const first = await startTestServer({ kind, clock, ...neverOut, settings: { rateLimits: true } });
    const settings = { rateLimits: true, dataDir: scratchFolder() };
    const second =
      kind === 'postgres' ? await startTestServer({ database: first.database, clock, ...neverOut, settings }) : first;
    const nodes = [...new Set([second, first])];
    onTestFinished(async () => {
      for (const node of nodes) await node.stop();
    });
    const { logger, mailer } = first.components;
    const mailed = () => expect.poll(async () => (await mailer.pending()).queued, { timeout: 30_000 }).toBe(0);
    const storeLogs = () => Promise.all(nodes.map(({ components }) => components.admin.logs.flush()));
    const mailOf = (text) => readMail(nodes).filter((mail) => mail.toLowerCase().includes(text));

    const [leaver, stayer] = [await register(first, 'Quetzal'), await register(first, 'Stayer')];
    await ok(via(second, leaver).call('account.changeEmail', { email: 'quetzal2@example.com', password }));
    await mailed();
    await ok(
      via(second, leaver).call('account.changePassword', { currentPassword: password, password: `${password}!` }),
    );
    await mailed();
    await ok(first.call('external', 'account.requestReset', { email: 'quetzal2@example.com' }));
    const matchId = await sitDown(leaver, stayer, 86_400);
    await ok(leaver.call('match.move', { matchId, turn: 0, move: { square: 'sq11' } }));
    await ok(leaver.call('chat.send', { chatId: matchId, text: 'Quetzal is here' }));
    await ok(stayer.call('account.changePassword', { currentPassword: password, password: `${password}!` }));
    logger.error({ player: leaver.player.id, err: new Error('Quetzal typed this') }, 'A request failed');
    logger.warn({ match: matchId, err: new Error('No such word: "QUETZAL"') }, 'A bot could not move');
    logger.warn({ reason: '550 <Quetzal@Example.com> is unknown' }, 'A mail was not sent');
    logger.warn({ match: matchId, reason: '550 <stayer@example.com> is unknown' }, 'About somebody else');
    await storeLogs();
    clock.leap(5000);
    await runTask(first, 'states.mailTurns');
    await runTask(first, 'logs.digest');
    await mailed();
    expect(await findInTables(first, 'quetzal')).toEqual([
      'accounts.link',
      'accounts.player',
      'chat.message',
      'logs.entry',
      'mail.letter',
    ]);
    // Three to them, the turn mail to their opponent, and the owners' digest.
    expect(mailOf('quetzal')).toHaveLength(5);

    second.components.logger.warn({ player: leaver.player.id }, 'Quetzal is still in a buffer');
    await ok(leaver.call('account.erase', { password: `${password}!` }));
    await storeLogs();
    for (const node of nodes) await runTask(node, 'mail.deleteErased');
    expect(await findInTables(first, 'quetzal')).toEqual([]);
    expect(mailOf('quetzal')).toEqual([]);
    expect(mailOf('stayer')).toHaveLength(1);
    expect(await findInTables(first, 'About somebody else')).toEqual(['logs.entry']);
  });
});

test.runIf(databaseKinds.includes('postgres'))(
  "a player's name cannot take others' entries out of the log",
  async () => {
    const server = await startTestServer();
    onTestFinished(server.stop);
    const guest = await server.guest('failed');
    server.components.logger.error('A task failed');
    await server.components.admin.logs.flush();
    await ok(guest.call('account.erase'));
    expect(await findInTables(server, 'A task failed')).toContain('logs.entry');
  },
);
