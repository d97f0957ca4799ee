// Checks a running stack from outside: `tsx deploy/smoke-test.ts [PLAYERS_URL] [ADMIN_URL]`.
// It leaves two guests and one finished match behind.
import assert from 'node:assert/strict';
import { request, SessionClient } from '../packages/protocol/src/client/index.ts';

const [url = 'http://localhost', adminUrl = 'http://localhost:8081'] = process.argv.slice(2);

async function checkPage(address: string): Promise<void> {
  const response = await fetch(address);
  assert.match(await response.text(), /<base href="\//, `${address} is not a page`);
  assert.ok(response.headers.has('content-security-policy'), `${address} has no security policy`);
}

async function adminCommandStatus(origin: string): Promise<number> {
  return (await fetch(`${origin}/api/v1/admin/constants.list`, { method: 'POST', body: '{}' })).status;
}

async function connectGuest(name: string): Promise<SessionClient> {
  const { token } = await request({ url, session: 'external' }, 'guest.start', { name });
  return new SessionClient({ url, session: 'player', token });
}

await checkPage(`${url}/`);
await checkPage(`${adminUrl}/admin/`);
assert.equal(await adminCommandStatus(url), 404, 'Admin commands are open to players');
assert.equal(await adminCommandStatus(adminUrl), 401, 'Admin commands do not ask for a log-in');

const [host, guest] = await Promise.all([connectGuest('Host'), connectGuest('Guest')]);
const { id: matchId, code } = await host.call('match.create', { game: 'tic-tac-toe' });
assert.ok(code, 'The match has no code');
await guest.call('match.join', { code });
const timer = setTimeout(() => assert.fail('The host was not told that the match had ended'), 20_000);
const told = new Promise((resolve) => host.on('match', ({ status }) => status === 'finished' && resolve(status)));
for (const [turn, square] of ['sq11', 'sq21'].entries()) {
  await (turn === 0 ? host : guest).call('match.move', { matchId, turn, move: { square } });
}
await guest.call('match.resign', { matchId });
await told;
clearTimeout(timer);
host.close();
guest.close();
console.log('All is well: pages, commands, sockets and pushes work, and the admin site is apart.');
