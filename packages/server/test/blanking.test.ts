import { findDifference, makeCatalogue } from '@parlour/engine';
import { expect, test } from 'vitest';
import { checkpointInterval } from '../src/services/matches/records.ts';
import { tablesHolding } from './support/accounts.ts';
import { chat, chatter, startSite } from './support/chatter.ts';
import { hasPostgres } from './support/databases.ts';
import { runTask } from './support/states.ts';
import { errorOf, ok, via, watching } from './support/tables.ts';

const games = makeCatalogue([chatter]);

test.skipIf(!hasPostgres)('erasure takes what a player wrote out of logs and checkpoints', async () => {
  const node = await (await startSite()).start([chatter]);
  const [ann, bob] = [await node.guest(), await node.guest()];
  const ended = await chat([ann, bob]);
  await ended.say(ann, 0, 'my secret');
  // Inputs that change nothing bring the log to its first checkpoint.
  await node.database.query(
    `insert into matches.input (match_id, seq, input, waiting_for, deadline)
     select match_id, n, jsonb_build_object('type', 'rename', 'seat', 0, 'at', input -> 'at'), waiting_for, deadline
     from matches.input, generate_series(3, ${checkpointInterval - 1}) n where match_id = $1 and seq = 2`,
    [ended.matchId],
  );
  await ended.say(bob, 1, 'kept');
  await ended.say(ann, 2, 'another secret', true);
  await (await chat([ann, bob])).say(ann, 0, 'a live secret');
  expect(await tablesHolding(node, 'secret')).toEqual(['matches.checkpoint', 'matches.input']);

  await ok(ann.call('account.erase', {}));
  await runTask(node, 'matches.runGameJobs');
  expect(await tablesHolding(node, 'secret')).toEqual([]);
  expect(await tablesHolding(node, '1: kept')).toEqual(['matches.checkpoint']);
  expect(await node.database.query('select from matches.game_job')).toHaveLength(0);
  const replay = await ok(bob.call('match.export', { matchId: ended.matchId }));
  expect(replay.outcome.view.lines).toEqual(['0: ', '1: kept', '0: ']);
  expect(findDifference(games, replay)).toBeNull();
});

test.skipIf(!hasPostgres)("a moderator's blank reaches every node, and play goes on from it", async () => {
  const site = await startSite();
  const [here, there] = [await site.start([chatter]), await site.start([chatter])];
  const [ann, bob] = [await there.guest(), await there.guest()];
  const { matchId, say } = await chat([ann, bob]);
  await say(ann, 0, 'rude');
  await say(bob, 1, 'ruder');
  const { deadline } = await say(ann, 2, 'polite');
  const admin = await here.admin();
  const blank = (seat, seq) => admin.call('matches.blank', { matchId, seat, seq });

  const socket = await watching(via(here, bob), matchId);
  expect(await Promise.all([ok(blank(0, 2)), ok(blank(1))])).toEqual([{ blanked: 1 }, { blanked: 1 }]);
  const pushed = await socket.nextPush('match', ({ seq }) => seq === 6);
  expect(pushed).toMatchObject({ turn: 3, deadline, view: { lines: ['0: ', '1: ', '0: polite'] } });
  expect(await ok(blank(0, 2))).toEqual({ blanked: 0 });
  expect(await errorOf(blank(0, 3))).toBe('invalid_input');

  // The other node watches nothing, so it has heard nothing, and holds the old lines.
  expect((await say(bob, 3, 'rudest', true)).view.lines).toEqual(['0: ', '1: ', '0: polite', '1: rudest']);
  await ok(blank(1));
  const replay = await ok(ann.call('match.export', { matchId }));
  expect(JSON.stringify([replay, await ok(ann.call('match.frames', { matchId }))])).not.toContain('rude');
  expect(findDifference(games, replay)).toBeNull();
  expect(await tablesHolding(here, 'matches.blank')).toContain('administrators.audit_entry');
});

test.skipIf(!hasPostgres)('a blank that would change the result is refused, and changes nothing', async () => {
  const site = await startSite();
  const node = await site.start([chatter, { ...chatter, id: 'plain', blank: undefined }]);
  const [ann, admin] = [await node.guest(), await node.admin()];
  for (const [game, reason] of Object.entries({ chatter: 'changes_result', plain: 'no_blank' })) {
    const { matchId, say } = await chat([ann], { game });
    await say(ann, 0, 'rude');
    const before = await say(ann, 1, 'point');
    const { body } = await admin.call('matches.blank', { matchId, seat: 0 });
    expect(body.error).toMatchObject({ code: 'cannot_blank', details: { reason } });
    expect(await ok(ann.call('match.get', { matchId }))).toEqual(before);
  }
});
