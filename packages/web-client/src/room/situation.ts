import type { MessageKey } from '@parlour/messages';
import type { Room } from '@parlour/protocol';
import type { Contest } from '../contest/names.ts';
import { memberOf, tableOf } from './membership.ts';

function isKnockedOut({ bracket = [] }: Contest, playerId: string): boolean {
  const ties = bracket.flat().filter(({ playerIds }) => playerIds.includes(playerId));
  return ties.some(({ winnerId }) => winnerId !== null && winnerId !== playerId);
}

/** Whether a knockout's tie of this round was settled with no winner at the table, nor a walkover. */
function wentByLot({ bracket = [], results, byes, round }: Contest, playerId: string): boolean {
  const winnerId = bracket[round - 1]?.find(({ playerIds }) => playerIds.includes(playerId))?.winnerId;
  const result = results.findLast(({ playerIds }) => playerIds.includes(playerId));
  return !!winnerId && !byes.includes(winnerId) && result?.round === round && result.ranks[0] === result.ranks[1];
}

function lastResult({ results, round }: Contest, playerId: string): MessageKey {
  const result = results.findLast(({ playerIds }) => playerIds.includes(playerId));
  if (result?.round !== round) return 'room.now.nextRound';
  const { ranks, playerIds } = result;
  if (ranks.length !== 2) return 'room.now.played';
  if (ranks.every((rank) => rank === 1)) return 'room.now.drew';
  return ranks[playerIds.indexOf(playerId)] === 1 ? 'room.now.won' : 'room.now.lost';
}

/** Where a member or the host stands in a contest that is under way. */
export function situationOf(room: Room, contest: Contest, playerId: string, now: number): MessageKey {
  const member = memberOf(room, playerId);
  if (!member) return 'room.now.hosting';
  if (tableOf(room, playerId)) return 'room.now.playing';
  const hasEntered = contest.standings.some((standing) => standing.playerId === playerId);
  const pairsAnew = contest.format === 'swiss' || contest.format === 'arena';
  if (member.sittingOut && (pairsAnew || !hasEntered)) return 'room.now.sittingOut';
  if (!hasEntered) return 'room.now.nextContest';
  const isOut = isKnockedOut(contest, playerId);
  if (wentByLot(contest, playerId)) return isOut ? 'room.now.lostLot' : 'room.now.wonLot';
  if (isOut) return 'room.now.knockedOut';
  if (contest.byes.includes(playerId)) return 'room.now.bye';
  if (contest.format !== 'arena') return lastResult(contest, playerId);
  return room.paused || now < (contest.endsAt ?? now) ? 'room.now.pairing' : 'room.now.played';
}
