import type { MessageKey } from '@parlour/messages';
import type { Player, Room } from '@parlour/protocol';
import { useMemo } from 'preact/hooks';
import type { GameListing } from '../games/listing.tsx';
import type { Translator } from '../i18n/translator.ts';
import { useTranslation } from '../i18n/use-translation.ts';

export type Contest = NonNullable<Room['contest']>;

const formatNames = {
  table: 'format.table',
  knockout: 'format.knockout',
  'round-robin': 'format.roundRobin',
  swiss: 'format.swiss',
  arena: 'format.arena',
} as const;

/** At a table, a game for one is a race. */
export function formatName(format: Contest['format'], listing: GameListing | undefined): MessageKey {
  return format === 'table' && listing?.seats.max === 1 ? 'format.race' : formatNames[format];
}

const lastRounds = ['contest.final', 'contest.semiFinals', 'contest.quarterFinals'] as const;

/** "Round 2 of 5", or "Semi-finals". Rounds count from 1. */
export function roundName({ bracket, rounds }: Contest, round: number, t: Translator['t']): string {
  const named = bracket && lastRounds[bracket.length - round];
  if (named) return t(named);
  return rounds === null ? t('contest.round', { round }) : t('contest.roundOf', { round, rounds });
}

/** Finds anyone who has been in a room, with the name to show: bots and erased players are worded for the reader. */
export function usePeople({ members, former, host }: Room): (playerId: string) => Player {
  const { t } = useTranslation();
  return useMemo(() => {
    const people = new Map([host, ...[...members, ...former].map(({ player }) => player)].map((one) => [one.id, one]));
    return (id: string): Player => {
      const player = people.get(id) ?? { id, name: '', kind: 'guest' };
      if (!player.level) return player.name === '' ? { ...player, name: t('player.erased') } : player;
      // The server numbers a room's bots once, so that each keeps its number when another leaves.
      const number = Number(/\d+/.exec(player.name)?.[0]);
      return { ...player, name: t('bot.numberedName', { level: player.level, number }) };
    };
  }, [members, former, host, t]);
}
