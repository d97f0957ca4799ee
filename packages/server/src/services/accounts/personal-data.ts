import { Refusal } from '@parlour/protocol';
import { throttled } from '../throttle/index.ts';
import { rates } from './constants.ts';
import { provePassword } from './credentials.ts';
import type { Answered, Asked, Caller, Parts } from './parts.ts';

const exportLimits = { maxMatches: 10_000, maxMoves: 100_000 };

export interface PersonalData {
  export(playerId: string): Answered<'account.export'>;
  erase(asked: Asked<'account.erase'>, caller: Caller): Answered<'account.erase'>;
}

export function createPersonalData(parts: Parts): PersonalData {
  const { data, clock, limits, changes } = parts;
  return {
    export: (playerId) =>
      throttled(limits, { reason: 'downloads', charges: [[rates.exports, playerId]] }, async () => ({
        format: 'parlour-player' as const,
        formatVersion: 1,
        exportedAt: clock.now(),
        limits: exportLimits,
        ...(await data.call('accounts.exportPlayer', { playerId, ...exportLimits })),
      })),

    async erase({ password = '' }: Asked<'account.erase'>, caller: Caller): Answered<'account.erase'> {
      const { playerId, kind } = caller.identity;
      const account = kind === 'account' ? await provePassword(parts, password, caller) : null;
      if (account instanceof Refusal) return account;
      const provenHash = account?.passwordHash ?? null;
      const status = await data.call('accounts.erasePlayer', { playerId, provenHash, now: clock.now() });
      if (status !== 'done') return new Refusal(status);
      // Telling closes their sockets, and so comes last: the reply may be due on one.
      await changes.followPlayers();
      changes.tell(playerId);
      return {};
    },
  };
}
