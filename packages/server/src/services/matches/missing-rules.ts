import { type MatchState, type Occupant, type Result, type Rules, type Terms, unopened } from '@parlour/engine';
import { Refusal } from '@parlour/protocol';
import { readLastInput } from '../../data/matches.ts';
import { readPlayers } from '../../data/players.ts';
import type { Database } from '../../db/database.ts';
import type { Views } from '../../db/schema/index.ts';
import { type LiveMatch, type MatchCache, playersIn } from './match.ts';

/** How the database and the nodes name one version of a game. */
export function rulesKey(game: string, version: number): string {
  return `${game}@${version}`;
}

/** Thrown on loading a match whose rules this node lacks. */
export class GameUnavailable extends Error {
  constructor(readonly terms: Pick<Terms, 'game' | 'version'>) {
    super(`Version ${terms.version} of ${terms.game} is not installed on this node`);
  }

  get refusal(): Refusal<'game_unavailable'> {
    return new Refusal('game_unavailable', { game: this.terms.game, version: this.terms.version });
  }
}

export async function findMatch(
  cache: MatchCache,
  id: string,
): Promise<LiveMatch | Refusal<'match_not_found' | 'game_unavailable'>> {
  try {
    return (await cache.find(id)) ?? new Refusal('match_not_found');
  } catch (error) {
    if (error instanceof GameUnavailable) return error.refusal;
    throw error;
  }
}

/** A match as far as its rows tell without its rules: who sat there and how it stands, but no turn, clock or view. */
export async function readOutline(database: Database, stored: Views['matches.matches']): Promise<LiveMatch> {
  const { id, code, codeHoldMs, listed, status, endedAt } = stored;
  const terms = stored.terms as Terms;
  const occupants = stored.occupants as (Occupant | null)[];
  const { seq, input } = await readLastInput(database, id);
  const state: MatchState = {
    ...unopened(terms),
    seq,
    at: input.at,
    status,
    occupants,
    endedAt,
    result: stored.result as Result | null,
    abandoned: input.type === 'abort' ? { seats: [], reason: 'aborted' } : undefined,
  };
  const players = await readPlayers(database, playersIn(occupants));
  const roomId = stored.roomId ?? undefined;
  return { id, code, codeHoldMs, listed, roomId, rules: standIn(terms), players, state, usedAt: 0, isOutline: true };
}

/** Nothing calls an outline's rules, since it has no game state. */
function standIn(terms: Terms): Rules {
  const fail = (): never => {
    throw new GameUnavailable(terms);
  };
  const { game: id, version } = terms;
  return { id, version, seats: { min: 1, max: 1 }, setup: fail, status: fail, play: fail, view: fail };
}
