import { type Answer, type Commands, invalidInput, type ParsedInput, Refusal } from '@parlour/protocol';
import type { ModerationData } from '../../data/moderation.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Accounts } from '../accounts/index.ts';
import type { States } from '../states/index.ts';
import { searchPlayers } from './search.ts';

type Admin = Commands['admin'];
type Asked<Name extends keyof Admin> = ParsedInput<Admin[Name]>;
type Answered<Name extends keyof Admin> = Promise<Answer<Admin[Name]>>;

/** `administrator` is the address to note in the player's history. */
export interface Moderation {
  search(query: Asked<'player.search'>): Answered<'player.search'>;
  get(playerId: string): Answered<'player.get'>;
  history(page: Asked<'player.history'>): Answered<'player.history'>;
  ban(ban: Asked<'player.ban'>, administrator: string): Answered<'player.ban'>;
  unban(playerId: string, administrator: string): Answered<'player.unban'>;
  disable(playerId: string, administrator: string): Answered<'player.disable'>;
  enable(playerId: string, administrator: string): Answered<'player.enable'>;
  resetName(playerId: string): Answered<'player.resetName'>;
  signOut(playerId: string): Answered<'player.signOut'>;
  makeResetLink(playerId: string): Answered<'player.resetLink'>;
}

interface Dependencies {
  readonly data: ModerationData;
  readonly accounts: Pick<Accounts, 'resetName' | 'signOutEverywhere' | 'makeResetLink'>;
  readonly states: States;
  readonly clock: Clock;
}

export function createModeration({ data, accounts, states, clock }: Dependencies): Moderation {
  const notFound = new Refusal('player_not_found');

  async function ifKnown(playerId: string, act: () => Promise<unknown>): Answered<'player.signOut'> {
    if (!(await data.read(playerId))) return notFound;
    await act();
    return {};
  }

  return {
    search: (query) => searchPlayers(data, query),

    async get(playerId: string): Answered<'player.get'> {
      const [player, standing] = await Promise.all([data.read(playerId), states.inspect(playerId)]);
      return player && standing ? { ...player, ...standing } : notFound;
    },

    async history({ playerId, after, limit }: Asked<'player.history'>): Answered<'player.history'> {
      const rows = await states.history(playerId, after, limit + 1);
      const changes = rows.slice(0, limit);
      return { changes, next: rows.length > limit ? (changes.at(-1)?.id ?? null) : null };
    },

    // A ban and its lifting fit every standing, so only the player can be missing.
    async ban({ playerId, reason, until = null }: Asked<'player.ban'>, administrator: string): Answered<'player.ban'> {
      if (until !== null && until <= clock.now()) return invalidInput('until', 'The end must be in the future');
      return (await states.change(playerId, 'banned', { administrator, reason, until })) ? notFound : {};
    },
    unban: async (playerId, administrator) =>
      (await states.change(playerId, 'unbanned', { administrator })) ? notFound : {},
    disable: async (playerId, administrator) => (await states.change(playerId, 'disabled', { administrator })) ?? {},
    enable: async (playerId, administrator) => (await states.change(playerId, 'enabled', { administrator })) ?? {},
    resetName: (playerId) => ifKnown(playerId, () => accounts.resetName(playerId)),
    signOut: (playerId) => ifKnown(playerId, () => accounts.signOutEverywhere(playerId)),

    async makeResetLink(playerId: string): Answered<'player.resetLink'> {
      if (!(await data.read(playerId))) return notFound;
      const link = await accounts.makeResetLink(playerId);
      return link ? { link: link.url, expiresAt: link.expiresAt } : new Refusal('not_registered');
    },
  };
}
