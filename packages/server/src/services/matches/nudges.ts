import { type MatchState, playerOf, type Terms } from '@parlour/games';
import type { Nudges } from '../../data/matches.ts';
import type { Attendant, Gallery } from './audience.ts';

/** A game of an hour or more a move. Its players are told of their turn, and a vacation pauses their clock. */
export function isSlow({ turnSeconds }: Terms): boolean {
  return turnSeconds !== null && turnSeconds >= 3600;
}

function awaitedPlayers({ waitingFor, occupants }: MatchState): string[] {
  return waitingFor.flatMap((seat) => playerOf(occupants[seat]) ?? []);
}

/** Who must yet be told of their turn after a change. Whoever has just moved sees the answer, and needs no telling. */
export function makeNudges(before: MatchState, after: MatchState, actorId: string | null): Nudges | undefined {
  if (!isSlow(after.terms)) return undefined;
  const awaited = awaitedPlayers(after);
  const told = before.turn === after.turn ? awaitedPlayers(before) : [];
  return {
    turn: after.turn,
    at: after.at,
    awaited,
    added: awaited.filter((id) => id !== actorId && !told.includes(id)),
  };
}

/** Calls `onSeen`, once a turn, for each awaited player who has a slow game open. */
export function attendNudges({ live, watchers }: Gallery, onSeen: (playerId: string, turn: number) => void): Attendant {
  const seenTurns = new Map<string, number>();

  function look(): void {
    const { turn } = live.state;
    const here = new Set(watchers.values());
    for (const playerId of awaitedPlayers(live.state)) {
      if (!here.has(playerId) || seenTurns.get(playerId) === turn) continue;
      seenTurns.set(playerId, turn);
      onSeen(playerId, turn);
    }
  }

  return { changed: look, watchersChanged: look };
}
