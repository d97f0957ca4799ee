import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startTestServer } from './support/server.ts';
import { startSmtp } from './support/smtp.ts';
import { dayMs, LeapingClock, neverOut, newAccount, runTask, sitDown } from './support/states.ts';
import { ok, watching } from './support/tables.ts';

const clock = new LeapingClock();
let smtp;
let server;
beforeAll(async () => {
  smtp = await startSmtp();
  server = await startTestServer({ clock, ...neverOut, settings: { smtpUrl: smtp.url } });
});
afterAll(async () => {
  await server.stop();
  await smtp.stop();
});

/** Read from the outbox, where a letter is as soon as its task has run. */
async function countLetters({ email }, template) {
  const { letters } = await server.components.mailer.list({ recipient: email, limit: 50 });
  return letters.filter((letter) => letter.template === template).length;
}

function unseenTurns() {
  return server.components.database.views.selectFrom('matches.nudges').selectAll().execute();
}

async function pass(ms, task = 'states.mailTurns') {
  clock.leap(ms);
  await Promise.all([runTask(server, task), runTask(server, task)]);
}

async function seatAccount(turnSeconds = 86_400) {
  const [ann, bo] = [await newAccount(server, smtp), await server.guest('Bo')];
  const matchId = await sitDown(bo, ann, turnSeconds);
  const mark = (player, turn, square) => ok(player.call('match.move', { matchId, turn, move: { square } }));
  return { ann, bo, matchId, mark };
}

test('a turn is mailed once, after a few seconds, until one click unsubscribes', async () => {
  const { ann, bo, matchId, mark } = await seatAccount();
  await mark(bo, 0, 'sq11');
  await pass(4999);
  expect(await countLetters(ann, 'yourTurn')).toBe(0);
  await pass(1);
  const mail = await smtp.next(ann.email);
  expect(mail.subject).toMatch(/^Your turn/);
  expect(mail.links[0]).toBe(`${server.components.publicUrl}m/${matchId}?seat`);
  expect(mail.text).toContain('Tic-tac-toe, against Bo.');
  await pass(60_000);
  expect(await countLetters(ann, 'yourTurn')).toBe(1);

  await mark(ann, 1, 'sq22');
  await mark(bo, 2, 'sq12');
  await pass(5000);
  expect(await countLetters(ann, 'yourTurn')).toBe(2);

  expect(mail.headers['list-unsubscribe-post']).toBe('List-Unsubscribe=One-Click');
  const { pathname } = new URL(mail.headers['list-unsubscribe'].replace(/[<>\s]/g, ''));
  const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
  expect((await fetch(server.url + pathname, { method: 'POST', body })).status).toBe(200);
  await mark(ann, 3, 'sq13');
  await mark(bo, 4, 'sq21');
  await pass(5000);
  expect(await countLetters(ann, 'yourTurn')).toBe(2);
  expect(await unseenTurns()).toEqual([]);
});

test('an unsent turn mail goes when the opponent whom it names is erased', async () => {
  const [erased, other] = [await seatAccount(), await seatAccount()];
  smtp.reject(451);
  onTestFinished(() => smtp.accept());
  for (const { bo, mark } of [erased, other]) await mark(bo, 0, 'sq11');
  await pass(5000);
  expect(await countLetters(erased.ann, 'yourTurn')).toBe(1);
  await ok(erased.bo.call('account.erase'));
  expect(await countLetters(erased.ann, 'yourTurn')).toBe(0);
  expect(await countLetters(other.ann, 'yourTurn')).toBe(1);
});

test('no mail goes to a player whose page says that they have seen the turn, but an open socket is not enough', async () => {
  const { ann, bo, matchId, mark } = await seatAccount();
  const socket = await watching(ann, matchId);
  await socket.request('match.watchMine');
  await mark(bo, 0, 'sq11');
  const { matches } = await socket.nextPush('myMatches', ({ matches }) => matches[0].myTurn);
  await socket.request('match.seen', { matchId, turn: matches[0].unseenTurn });
  await pass(5000);
  expect(await countLetters(ann, 'yourTurn')).toBe(0);

  await mark(ann, 1, 'sq22');
  await mark(bo, 2, 'sq12');
  await socket.request('match.seen', { matchId, turn: 1 });
  await ok(bo.call('match.seen', { matchId, turn: 3 }));
  await pass(5000);
  expect(await countLetters(ann, 'yourTurn')).toBe(1);
});

test('a turn that has waited through a vacation is mailed when the credit runs out', async () => {
  const { ann, bo, mark } = await seatAccount();
  await ok(ann.call('vacation.start'));
  await mark(bo, 0, 'sq11');
  await pass(5000);
  expect(await countLetters(ann, 'yourTurn')).toBe(0);
  await pass(7 * dayMs, 'states.expire');
  await pass(5000);
  expect(await countLetters(ann, 'yourTurn')).toBe(1);
});

test('quick games and players on vacation get no mail, and leave no work behind', async () => {
  const [quick, away] = [await seatAccount(600), await seatAccount()];
  await ok(away.ann.call('vacation.start'));
  for (const { bo, mark } of [quick, away]) await mark(bo, 0, 'sq11');
  expect(await unseenTurns()).toHaveLength(1);
  await pass(5000);
  expect([await countLetters(quick.ann, 'yourTurn'), await countLetters(away.ann, 'yourTurn')]).toEqual([0, 0]);
  expect(await unseenTurns()).toEqual([]);
});

test('an unused account is warned once and then closed, unless its owner comes back', async () => {
  const admin = await server.admin();
  for (const name of ['inactivity.warnAfterDays', 'inactivity.graceDays']) {
    await ok(admin.call('constants.set', { name, value: name.includes('warn') ? 2 : 1 }));
  }
  const [absent, returning] = [await newAccount(server, smtp), await newAccount(server, smtp)];
  const standingOf = async ({ player }) => (await server.components.players.states.inspect(player.id)).standing;

  await pass(2 * dayMs, 'states.closeUnused');
  expect((await smtp.next(absent.email)).text).toContain('closed in a day');
  await pass(dayMs / 2, 'states.closeUnused');
  expect(await standingOf(absent)).toBe('active');
  await ok(returning.call('account.get'));

  await pass(dayMs / 2, 'states.closeUnused');
  expect([await standingOf(absent), await standingOf(returning)]).toEqual(['closed', 'active']);
  expect([await countLetters(absent, 'inactivity'), await countLetters(returning, 'inactivity')]).toEqual([1, 1]);
  expect((await ok(absent.call('state.reactivate'))).standing).toBe('active');
});
