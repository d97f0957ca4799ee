import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { foundFarms } from './support/farms.ts';
import { startTestServer } from './support/server.ts';
import { startSmtp } from './support/smtp.ts';
import { hourMs, LeapingClock, neverOut, newAccount, runTask } from './support/states.ts';
import { ok, watching } from './support/tables.ts';

const clock = new LeapingClock();
let smtp;
let server;
beforeAll(async () => {
  smtp = await startSmtp();
  const settings = { smtpUrl: smtp.url, games: [join(import.meta.dirname, 'fixtures/farms.mjs')] };
  server = await startTestServer({ clock, ...neverOut, settings });
});
afterAll(async () => {
  await server.stop();
  await smtp.stop();
});

/** A world in which a guest raids an account. `mailsAfter` lets time pass, and counts the mails so far. */
async function seatVictim() {
  const [ann, bo] = [await newAccount(server, smtp), await server.guest('Bo')];
  const { matchId, order } = await foundFarms([ann, bo]);
  return {
    ann,
    bo,
    matchId,
    raid: (more = {}) => order(bo, { raid: 0, ...more }),
    async mailsAfter(ms) {
      clock.leap(ms);
      await Promise.all([0, 1].map(() => runTask(server, 'states.mailNotices')));
      const { letters } = await server.components.mailer.list({ recipient: ann.email, limit: 50 });
      return letters.filter(({ template }) => template === 'notice').length;
    },
  };
}

test("an unseen notice is mailed in the game's words, and then none is for six hours", async () => {
  const { ann, matchId, raid, mailsAfter } = await seatVictim();
  await raid();
  await raid();
  expect([await mailsAfter(4999), await mailsAfter(1)]).toEqual([0, 1]);
  const mail = await smtp.next(ann.email);
  expect(mail.subject).toMatch(/^Farms/);
  expect(mail.text).toContain('A raider is coming.');
  expect(mail.links[0]).toBe(`${server.components.publicUrl}m/${matchId}?seat`);
  expect(mail.headers['list-unsubscribe-post']).toBe('List-Unsubscribe=One-Click');

  clock.leap(6 * hourMs - 1);
  await raid();
  expect(await mailsAfter(5000)).toBe(1);
  await raid();
  expect(await mailsAfter(5000)).toBe(2);
  expect((await smtp.next(ann.email)).text).toContain('4 raiders are coming.');
});

test("a notice is mailed in its player's language", async () => {
  const { ann, raid, mailsAfter } = await seatVictim();
  await ok(ann.call('language.choose', { language: 'fr' }));
  await raid();
  await mailsAfter(5000);
  expect((await smtp.next(ann.email)).text).toContain('Un pillard arrive.');
});

test('a notice that a page has shown is not mailed, and does not keep the next one back', async () => {
  const { ann, matchId, raid, mailsAfter } = await seatVictim();
  const socket = await watching(ann, matchId);
  await socket.request('match.watchMine');
  await raid();
  const { matches } = await socket.nextPush('myMatches', ({ matches }) => matches[0].unseenTurn !== null);
  await socket.request('match.seen', { matchId, turn: matches[0].unseenTurn });
  expect(await mailsAfter(5000)).toBe(0);
  await raid();
  expect(await mailsAfter(5000)).toBe(1);
});

test('none is mailed to a player on vacation, to one who wants no mail, or after the end', async () => {
  const [away, unwilling, ended] = [await seatVictim(), await seatVictim(), await seatVictim()];
  await ok(away.ann.call('vacation.start'));
  await ok(unwilling.ann.call('account.setPreferences', { turnMail: false }));
  for (const { raid } of [away, unwilling, ended]) await raid();
  for (const guest of [ended.bo, ended.ann]) await ok(guest.call('match.resign', { matchId: ended.matchId }));
  for (const { mailsAfter } of [away, unwilling, ended]) expect(await mailsAfter(5000)).toBe(0);

  await ok(away.ann.call('vacation.end'));
  await away.raid();
  expect(await away.mailsAfter(5000)).toBe(1);
});

test('a notice that makes no sense is logged, and the order is played', async () => {
  const { raid, mailsAfter } = await seatVictim();
  expect((await raid({ noticeKey: 'missing' })).view.raids).toEqual([1, 0]);
  expect(server.logs.map(({ msg }) => msg)).toContain("A game's notices could not be read");
  expect(await mailsAfter(5000)).toBe(0);
});
