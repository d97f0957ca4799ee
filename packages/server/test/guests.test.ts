import { Refusal } from '@parlour/protocol';
import { describe, expect, it } from 'vitest';
import { createAccountsData } from '../src/data/accounts.ts';
import { accountConstants, createAccounts } from '../src/services/accounts/index.ts';
import { createSolitaryBus } from '../src/system/bus/solitary-bus.ts';
import { loadConstants } from '../src/system/constants/constants.ts';
import { createLimits } from '../src/system/limits/local-limits.ts';
import { databaseKinds } from './support/databases.ts';
import { ManualClock } from './support/manual-clock.ts';
import { shareDatabase } from './support/shared-database.ts';

describe.each(databaseKinds)('guests on the %s database', (kind) => {
  const database = shareDatabase(kind);
  const clock = new ManualClock();

  async function startAccounts() {
    const declarations = accountConstants;
    const constants = await loadConstants({ database: database(), bus: createSolitaryBus(), clock, declarations });
    const limits = createLimits({ clock, constants, enabled: true });
    return createAccounts({ data: createAccountsData(database()), clock, limits });
  }

  it.each(['王小明', 'محمد', '👨‍👩‍👧‍👦', '<b>"\\\'', 'null', '42'])(
    'knows %s by their token after a restart',
    async (name) => {
      const { token, player } = await (await startAccounts()).startGuest({ name, language: 'fr' }, 'home');
      const accounts = await startAccounts();
      const profile = { name, kind: 'guest', state: 'active', language: 'fr' };
      expect(player).toEqual({ id: expect.any(String), name, kind: 'guest' });
      expect(await accounts.authenticate(token)).toEqual({
        playerId: player.id,
        sessionId: expect.any(String),
        ...profile,
      });
      expect(await accounts.get(player.id)).toEqual({ id: player.id, ...profile });
    },
  );

  it('stores nothing that would open the session', async () => {
    const accounts = await startAccounts();
    const { token, player } = await accounts.startGuest({ name: 'Ada' }, 'home');
    const sessions = database().views.selectFrom('accounts.sessions').selectAll().where('playerId', '=', player.id);
    const session = await sessions.executeTakeFirstOrThrow();
    expect(JSON.stringify(session)).not.toContain(token);
    expect(await accounts.authenticate(session.tokenHash)).toBeNull();
  });

  it('knows no other token or id', async () => {
    const accounts = await startAccounts();
    for (const token of ['', 'guess', '\0']) expect(await accounts.authenticate(token)).toBeNull();
    expect(await accounts.get('nobody')).toBeNull();
  });

  it('admits ten classes of namesakes from one address, then makes that address alone wait', async () => {
    const accounts = await startAccounts();
    const start = (address) => accounts.startGuest({ name: 'Ada' }, address);
    const ids = new Set();
    for (let group = 0; group < 10; group++) {
      for (const { player } of await Promise.all(Array(30).fill('school').map(start))) ids.add(player.id);
    }
    expect(ids.size).toBe(300);
    expect(await start('school')).toEqual(new Refusal('rate_limited', { retryAfterMs: 2000 }));
    expect(await start('home')).toHaveProperty('token');
    clock.advance(2000);
    expect(await start('school')).toHaveProperty('token');
  });
});
