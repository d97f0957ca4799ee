import type { Result } from '@parlour/games';
import { type Answer, type Commands, type Output, Refusal } from '@parlour/protocol';
import type { RatingsData } from '../../data/ratings.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Matches } from '../matches/index.ts';
import type { Rater } from '../ratings/index.ts';

type Get = Commands['player']['profile.get'];
type Profile = Output<Get>;
type MatchRatings = Output<Commands['player']['ratings.ofMatch']>;

export interface Profiles {
  get(playerId: string, viewerId: string | null): Promise<Answer<Get>>;
  ratingsIn(matchId: string): Promise<MatchRatings>;
}

const matchesCounted = 500;
const matchesShown = 10;
const ratingsCharted = 200;

function countResults(seats: readonly { game: string; seat: number; result: unknown }[]): Profile['results'] {
  const results = new Map<string, Profile['results'][number]>();
  for (const { game, seat, result } of seats) {
    const ranks = (result as Result | null)?.ranks ?? [];
    if (ranks.length < 2) continue;
    const counts = results.get(game) ?? { game, wins: 0, draws: 0, losses: 0 };
    counts[ranks[seat] !== 1 ? 'losses' : ranks.indexOf(1) === ranks.lastIndexOf(1) ? 'wins' : 'draws']++;
    results.set(game, counts);
  }
  return [...results.values()];
}

export function createProfiles(parts: { data: RatingsData; rater: Rater; matches: Matches; clock: Clock }): Profiles {
  const { data, rater, clock } = parts;
  const { history } = parts.matches;

  async function ratingsOf(playerId: string): Promise<Profile['ratings']> {
    const charted = (await data.readRatingsOf(playerId)).map(async (stored) => {
      const { game, games, rating } = stored;
      const standing = rater.standingAt(stored, clock.now());
      const changes = await data.readChangesOf(playerId, game, ratingsCharted);
      return {
        game,
        games,
        rating: Math.round(rating),
        deviation: Math.round(standing.deviation),
        provisional: rater.isProvisional(standing),
        history: changes.reverse().map(({ at, after }) => ({ at, rating: Math.round(after) })),
      };
    });
    return Promise.all(charted);
  }

  return {
    async get(playerId: string, viewerId: string | null): Promise<Answer<Get>> {
      const player = (await history.players([playerId])).get(playerId);
      // An erased player has no name, and no profile.
      if (!player?.name) return new Refusal('player_not_found');
      const [ratings, seats] = await Promise.all([ratingsOf(playerId), history.endedSeats(playerId, matchesCounted)]);
      const shown = seats
        .filter((held) => held.result !== null && (held.public || playerId === viewerId))
        .slice(0, matchesShown);
      const recent = (await history.withPlayers(shown)).map(
        ({ matchId, game, status, seat, players, result, createdAt, endedAt }) => ({
          id: matchId,
          game,
          status,
          seat,
          players,
          result: result as Result,
          createdAt,
          endedAt,
        }),
      );
      return { player, ratings, results: countResults(seats), recent };
    },

    async ratingsIn(matchId: string): Promise<MatchRatings> {
      const changes = await data.readChangesIn(matchId);
      if (changes.length > 0) {
        return {
          ratings: changes.map((change) => {
            const rating = Math.round(change.after);
            return {
              playerId: change.playerId,
              rating,
              provisional: rater.isProvisional(change),
              change: rating - Math.round(change.before),
            };
          }),
        };
      }
      const table = await history.table(matchId);
      const accounts = table?.players.flatMap((player) => (player?.kind === 'account' ? player.id : [])) ?? [];
      const standings = await rater.standings(table?.game ?? '', accounts, clock.now());
      return {
        ratings: standings.map((own) => ({
          playerId: own.playerId,
          rating: Math.round(own.rating),
          provisional: rater.isProvisional(own),
          change: null,
        })),
      };
    },
  };
}
