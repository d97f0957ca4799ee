import { type BotLevel, carriesOver, forfeitOf, type MatchState, type Rules, seatOf } from '@parlour/engine';
import type { PlayerState } from '@parlour/protocol';
import type { Asked } from '../../call.ts';
import { type Decide, idOf, isSlow } from './match.ts';

// Each decision finds nothing to do when it has been done already, which makes resending its command harmless.

type SeatedDecide = (state: MatchState, at: number, seat: number) => ReturnType<Decide>;

export function seated(playerId: string, decide: SeatedDecide): Decide {
  return (state, at) => {
    const seat = seatOf(state, playerId);
    return seat === null ? { rejected: 'not_a_player' } : decide(state, at, seat);
  };
}

function hosting(playerId: string, decide: Decide): Decide {
  return seated(playerId, (state, at, seat) => (seat === 0 ? decide(state, at) : { rejected: 'not_the_host' }));
}

export function join(playerId: string): Decide {
  return (state, at) =>
    seatOf(state, playerId) === null ? { input: { type: 'join', at, occupant: { player: playerId } } } : null;
}

export function move(playerId: string, { turn, move, requestId }: Asked<'match.move'>): Decide {
  return seated(playerId, (state, at, seat) => {
    if (state.endedAt === null && state.substitutes?.includes(seat)) return { rejected: 'not_your_turn' };
    const when = carriesOver(state, seat, turn) ? { turn: state.turn, sentFor: turn } : { turn };
    return { input: { type: 'move', at, seat, ...when, move, requestId } };
  });
}

/** Before the start, the table is abandoned if the host leaves. Another player only frees a seat. */
function goOut(state: MatchState, at: number, seat: number, reason: 'resigned' | 'banned'): ReturnType<Decide> {
  if (state.status === 'waiting' && seat !== 0) return { input: { type: 'leave', at, seat } };
  const earlier = forfeitOf(state, seat);
  const isOut = earlier && (earlier.reason === reason || state.endedAt === null);
  return isOut ? null : { input: { type: 'forfeit', at, seat, reason } };
}

export function resign(playerId: string): Decide {
  return seated(playerId, (state, at, seat) => goOut(state, at, seat, 'resigned'));
}

export function leave(playerId: string): Decide {
  return (state, at) => {
    const seat = seatOf(state, playerId);
    if (seat === null) return null;
    return seat === 0 && state.game === null
      ? goOut(state, at, seat, 'resigned')
      : { input: { type: 'leave', at, seat } };
  };
}

/** `playerId` is as a match shows it, so `bot-easy` for a bot. */
export function remove(hostId: string, seat: number, playerId: string | undefined): Decide {
  return hosting(hostId, (state, at) => {
    const occupant = state.occupants[seat];
    return occupant && (playerId ?? idOf(occupant)) === idOf(occupant) ? { input: { type: 'leave', at, seat } } : null;
  });
}

export function start(hostId: string): Decide {
  return hosting(hostId, (state, at) => (state.game === null ? { input: { type: 'start', at } } : null));
}

export function addBot(hostId: string, seat: number, level: BotLevel): Decide {
  return hosting(hostId, (state, at) => {
    const occupant = state.occupants[seat];
    if (occupant && 'bot' in occupant && occupant.bot === level) return null;
    return { input: { type: 'join', at, occupant: { bot: level }, seat } };
  });
}

/** Brings a live match into line with the state of one of its players. */
export function follow(playerId: string, playerState: PlayerState, rules: Rules): Decide {
  return (state, at) => {
    const seat = seatOf(state, playerId);
    if (seat === null || state.endedAt !== null || forfeitOf(state, seat)) return null;
    if (playerState === 'banned') return goOut(state, at, seat, 'banned');
    if (playerState === 'disabled') return goOut(state, at, seat, 'resigned');
    const pauses = playerState === 'vacation' && (isSlow(state) || rules.vacation !== undefined);
    return pauses === state.holds.includes(playerId)
      ? null
      : { input: { type: pauses ? 'pause' : 'resume', at, hold: playerId } };
  };
}

/** Hands a seat to an heir who does not sit at the same table. */
export function transfer(playerId: string, heirId: string): Decide {
  return (state, at) => {
    const seat = seatOf(state, playerId);
    if (seat === null || state.endedAt !== null || seatOf(state, heirId) !== null) return null;
    return { input: { type: 'transfer', at, seat, player: heirId } };
  };
}

export function noteNewName(playerId: string): Decide {
  return (state, at) => {
    const seat = seatOf(state, playerId);
    return seat === null || state.endedAt !== null ? null : { input: { type: 'rename', at, seat } };
  };
}
