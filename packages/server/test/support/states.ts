import { randomUUID } from 'node:crypto';
import { register } from './accounts.ts';
import { ManualClock } from './manual-clock.ts';
import type { TestCaller, TestGuest, TestServer } from './server.ts';
import type { TestSmtp } from './smtp.ts';
import { ok } from './tables.ts';

export const hourMs = 3_600_000;
export const dayMs = 24 * hourMs;

/** For a clock that leaps ahead, which must not pass for an outage. */
export const neverOut = { outageAfterMs: 1000 * dayMs };

/** Passes days at once, without running the timer of each tick on the way. Tests then run the tasks that they mean to. */
export class LeapingClock extends ManualClock {
  #leaptMs = 0;

  override now(): number {
    return super.now() + this.#leaptMs;
  }

  leap(ms: number): void {
    this.#leaptMs += ms;
  }
}

export function newAccount(server: TestServer, smtp?: TestSmtp) {
  return register(server, randomUUID().slice(0, 13), smtp);
}

/** Takes an active account to a standing, as its owner or an administrator would. */
export async function bringTo(standing: string, account: TestGuest, admin: TestCaller) {
  const playerId = account.player.id;
  if (standing === 'vacation') await ok(account.call('vacation.start'));
  if (standing === 'closed') await ok(account.call('state.close'));
  if (standing === 'locked') await ok(admin.call('player.disable', { playerId }));
  if (standing === 'banned') await ok(admin.call('player.ban', { playerId, reason: 'Spam' }));
}

export async function standingOf({ player }: TestGuest, admin: TestCaller): Promise<string> {
  return (await ok(admin.call('player.get', { playerId: player.id }))).standing;
}

export async function runTask({ components: { schedule } }: TestServer, name: string) {
  const task = schedule.tasks.find((known) => known.name === name);
  if (!task) throw new Error(`There is no task ${name}`);
  await task.run(new AbortController().signal);
}

/** A game of tic-tac-toe in which the host is to move. */
export async function sitDown(host: TestGuest, friend: TestGuest, turnSeconds?: number): Promise<string> {
  const { code } = await ok(host.call('match.create', { game: 'tic-tac-toe', turnSeconds }));
  return (await ok(friend.call('match.join', { code }))).id;
}
