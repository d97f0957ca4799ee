import type { TestGuest, TestServer } from './server.ts';
import { ok, via } from './tables.ts';

export async function allowBots(server: TestServer, value: number): Promise<void> {
  await ok((await server.admin()).call('constants.set', { name: 'account.maxBots', value }));
}

export async function makeBot(server: TestServer, owner: TestGuest, name: string): Promise<TestGuest> {
  const { bot, token } = await ok(owner.call('bot.create', { name }));
  return via(server, { token, player: { id: bot.id, name: bot.name, kind: 'bot_account' } } as TestGuest);
}
