/** @module-tag long */
import { request } from '@parlour/protocol/client';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Balancer } from './chaos/balancer.ts';
import { enrol, Player } from './chaos/player.ts';
import { runChaos } from './chaos/run.ts';
import { type Site, startSite } from './chaos/site.ts';
import { call, patiently, playAcross, readiness, seatPair, socketTo, untilReady } from './support/node-calls.ts';
import { canStartCluster } from './support/postgres-cluster.ts';
import { firstAdministrator } from './support/server.ts';

describe.skipIf(!canStartCluster)('two node processes', { timeout: 180_000 }, () => {
  let site: Site;
  let first;
  let second;
  beforeAll(async () => {
    const variables = { ADMIN_EMAIL: firstAdministrator.email, ADMIN_PASSWORD: firstAdministrator.password };
    site = await startSite({ nodes: 2, variables });
    [first, second] = site.nodes;
  });
  afterAll(() => site.close());

  const stopAll = () => Promise.all(site.nodes.map((node) => node.stop('SIGKILL')));
  const startAll = () => Promise.all(site.nodes.map((node) => node.start()));
  const count = async (rows, id) => (await site.query(`select count(*) from ${rows} = $1`, [id]))[0].count;

  async function asAdministrator(command, input) {
    const { token } = await request({ url: first.url, session: 'admin' }, 'admin.login', firstAdministrator);
    return request({ url: first.url, session: 'admin', token }, command, input);
  }

  test.each([
    ['a node is killed', 'kill'],
    ['Postgres crashes', 'crash-postgres'],
  ])('lose no seen move, and every match goes on, when %s under load', async (_, kind) => {
    const { violations, faults } = await runChaos(site, { seed: kind, faults: 1, moves: 0, kinds: [kind] });
    expect(violations).toEqual([]);
    expect(faults).toHaveLength(1);
  });

  test('refuse commands while Postgres is stopped, then push to each other by the bus again', async () => {
    // With no slow re-reading, whatever arrives has come by the bus.
    await asAdministrator('ticker.pause', { name: 'matches.reread' });
    onTestFinished(() => asAdministrator('ticker.resume', { name: 'matches.reread' }));
    const { players, matchId, play } = await seatPair(first);
    const watcher = await socketTo(second, players[1]);
    await watcher.request('match.watch', { matchId });

    await site.postgres.stop();
    const during = [await play(first, 0).catch(({ code }) => code), await readiness(first.url)];
    const alive = (await fetch(`${first.url}/healthz`)).status;
    await site.postgres.start();
    expect([...during, alive]).toEqual(['unavailable', 503, 200]);

    await untilReady(site.nodes);
    await play(first, 0);
    await watcher.nextPush('match', ({ turn }) => turn === 1);
    expect((await playAcross(site.nodes)).at(-1).status).toBe('finished');
    expect([...first.deaths, ...second.deaths]).toEqual([]);
  });

  test('time nobody out when both are down past a deadline', async () => {
    // However slowly the nodes start, the test then has time to move.
    await asAdministrator('constants.set', { name: 'match.graceSeconds', value: 60 });
    const { play } = await seatPair(first, { turnSeconds: 5 });
    const { deadline } = await play(first, 0);
    await stopAll();
    await expect.poll(Date.now, patiently).toBeGreaterThan(deadline + 500);
    await startAll();
    expect(await play(second, 1)).toMatchObject({ status: 'playing', turn: 2, result: null });
  });

  test('keep valid sessions, and no revoked one, when both restart', async () => {
    const people = await Promise.all(['guest', 'account', 'account'].map((kind) => enrol(first.url, kind)));
    const [guest, account, revoked] = people;
    await call(second, revoked, 'account.get');
    await call(first, revoked, 'account.logout');
    await stopAll();
    await startAll();
    for (const node of site.nodes) {
      expect(await call(node, guest, 'account.get')).toMatchObject({ id: guest.id, kind: 'guest' });
      expect(await call(node, account, 'account.get')).toMatchObject({ id: account.id, kind: 'account' });
      await expect(call(node, revoked, 'account.get')).rejects.toMatchObject({ code: 'unauthenticated' });
    }
  });

  describe.each(['before it has written', 'as its write commits'])('when one freezes %s', (moment) => {
    /** Sends a command to a node that freezes, resends it to the other, and wakes the first. Gives both replies. */
    async function retryElsewhere(player, command, input) {
      const socket = await socketTo(first, player);
      onTestFinished(() => first.thaw());
      const hold = moment === 'as its write commits' ? await site.holdWrites() : null;
      if (!hold) first.freeze();
      const late = socket.request(command, input);
      if (hold) {
        const caught = await hold.caught();
        first.freeze();
        await hold.release();
        expect(caught).toBe(true);
      }
      const retried = await call(second, player, command, input);
      first.thaw();
      return [retried, (await late).data];
    }

    test('a retry makes one match', async () => {
      const host = await enrol(first.url);
      const [retried, late] = await retryElsewhere(host, 'match.create', { game: 'tic-tac-toe', requestId: 'once' });
      expect(late.id).toBe(retried.id);
      expect(await count('matches.match where creator_id', host.id)).toBe(1);
    });

    test('a retry makes one move and one rating change', async () => {
      const { players, matchId, moveAt, play } = await seatPair(first, { rated: true });
      for (const turn of [0, 1, 2, 3]) await play(first, turn);
      const replies = await retryElsewhere(players[0], 'match.move', moveAt(4));
      expect(replies.map(({ result }) => result.ranks)).toEqual([
        [1, 2],
        [1, 2],
      ]);
      expect(await count('matches.input where turn = 4 and match_id', matchId)).toBe(1);
      for (const { id } of players) {
        expect(await count('ratings.change where player_id', id)).toBe(1);
        expect(await site.query('select games from ratings.rating where player_id = $1', [id])).toEqual([{ games: 1 }]);
      }
    });
  });

  test('drain on SIGTERM: readiness drops, the command in flight finishes, and clients move on', async () => {
    const { players, matchId, play } = await seatPair(first);
    const friend = new Player(players[1], new Balancer(site.nodes, () => 0).openSocket);
    onTestFinished(() => friend.client.close());
    await friend.client.call('match.watch', { matchId });
    const { url } = first;

    const hold = await site.holdWrites();
    const inFlight = play(first, 0);
    expect(await hold.caught()).toBe(true);
    const stopped = first.stop('SIGTERM');
    onTestFinished(() => stopped.then(() => first.start()));
    await vi.waitFor(async () => expect(await readiness(url)).toBe(503), patiently).finally(hold.release);
    const answer = friend
      .sees(matchId, ({ turn }) => turn === 1)
      .then(() => friend.client.call('match.move', { matchId, turn: 1, move: { square: 'sq33' } }));

    expect(await inFlight).toMatchObject({ turn: 1 });
    expect(await answer).toMatchObject({ turn: 2 });
    await stopped;
    await play(second, 2);
    await friend.sees(matchId, ({ turn }) => turn === 3);
    expect(first.deaths).toEqual([]);
  });
});
