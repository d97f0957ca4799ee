import { hashSeed, type Occupant, seatOf, type Viewer, viewOf } from '@parlour/games';
import type { Match, Player } from '@parlour/protocol';
import type { LiveMatch } from './live-match.ts';

export function presentOccupant(players: ReadonlyMap<string, Player>, occupant: Occupant | null): Player | null {
  if (occupant === null) return null;
  if ('bot' in occupant)
    return { id: `bot-${occupant.bot}`, name: `Bot (${occupant.bot})`, kind: 'bot', level: occupant.bot };
  const player = players.get(occupant.player);
  if (!player) throw new Error(`Player ${occupant.player} was not loaded`);
  return player;
}

const seedHashes = new WeakMap<LiveMatch, string>();

function seedHashOf(live: LiveMatch): string {
  const hash = seedHashes.get(live) ?? hashSeed(live.state.terms.seed);
  seedHashes.set(live, hash);
  return hash;
}

/** A match as one viewer may see it. */
export function present(live: LiveMatch, seat: Viewer, now: number): Match {
  const { state } = live;
  const { terms, endedAt } = state;
  return {
    id: live.id,
    game: terms.game,
    options: terms.options,
    code: endedAt === null || now < endedAt + live.codeHoldMs ? live.code : null,
    status: state.status,
    seq: state.seq,
    turn: state.turn,
    seat,
    players: state.occupants.map((occupant) => presentOccupant(live.players, occupant)),
    waitingFor: state.waitingFor,
    rated: terms.rated ?? false,
    listed: live.listed,
    turnSeconds: terms.turnSeconds,
    deadline: state.deadline,
    pausedFor: state.stoppedWithMs === null ? null : state.holds.includes(null) ? 'service' : 'vacation',
    onVacation:
      endedAt === null ? state.holds.flatMap((hold) => (hold === null ? [] : (seatOf(state, hold) ?? []))) : [],
    view: viewOf(live.rules, state, seat),
    result: state.result,
    seedHash: seedHashOf(live),
    seed: endedAt === null ? null : terms.seed,
    rematchAsked: state.rematchAsked,
    rematchId: state.rematchId,
  };
}
