import type { Result } from '@parlour/engine';
import { type Commands, type Output, Refusal } from '@parlour/protocol';
import type { Answered } from '../../call.ts';
import { type HeldSeat, readEndedSeats, searchMatches } from '../../data/archive.ts';
import { readOwnerId } from '../../data/bot-accounts.ts';
import { readPlayers } from '../../data/players.ts';
import { readChangesIn, readChangesOf, readRatingsOf } from '../../data/ratings.ts';
import { type Outcome, readOutcomes } from '../../data/retention.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import { type History, summarise } from '../archive/history.ts';
import type { Pay } from '../long-reads.ts';
import type { Rater } from './rater.ts';

type Profile = Output<Commands['player']['profile.get']>;

export const matchesCounted = 500;
const matchesShown = 10;
const ratingsCharted = 200;

const columns = { win: 'wins', draw: 'draws', loss: 'losses' } as const;

/** As the procedure retention.keep_outcomes works it out. */
function outcomeOf({ seat, result }: HeldSeat): Outcome['outcome'] {
  const { ranks = [], unranked } = (result as Result | null) ?? {};
  if (ranks.length < 2 || unranked) return null;
  return ranks[seat] !== 1 ? 'loss' : ranks.every((rank) => rank === 1) ? 'draw' : 'win';
}

/** The latest matches, whether they are still stored or have been deleted. */
function latestOutcomes(seats: readonly HeldSeat[], deleted: readonly Outcome[]): Outcome[] {
  const stored = seats.map((held) => ({ ...held, endedAt: held.endedAt ?? 0, outcome: outcomeOf(held) }));
  const all = new Map([...stored, ...deleted].map((each) => [each.matchId, each]));
  return [...all.values()]
    .sort((a, b) => b.endedAt - a.endedAt || (a.matchId < b.matchId ? 1 : -1))
    .slice(0, matchesCounted);
}

function countResults(outcomes: readonly Outcome[]): Profile['results'] {
  const results = new Map<string, Profile['results'][number]>();
  for (const { game, outcome } of outcomes) {
    if (outcome === null) continue;
    const counts = results.get(game) ?? { game, wins: 0, draws: 0, losses: 0 };
    counts[columns[outcome]]++;
    results.set(game, counts);
  }
  return [...results.values()];
}

/** What anyone may see of a player: their ratings, their results and their public matches. */
export class Profiles {
  constructor(
    private readonly database: Database,
    private readonly rater: Rater,
    private readonly history: History,
    private readonly clock: Clock,
  ) {}

  async get(playerId: string, viewerId: string | undefined, pay: Pay): Answered<'profile.get'> {
    const player = (await readPlayers(this.database, [playerId])).get(playerId);
    // An erased player has no name, and no profile.
    if (!player?.name) return new Refusal('player_not_found');
    const [ratings, seats] = await Promise.all([
      this.ratingsOf(playerId),
      readEndedSeats(this.database, playerId, matchesCounted),
    ]);
    // After the seats, so that a match which is deleted meanwhile is not missed.
    const deleted = await readOutcomes(this.database, playerId);
    // A seat is read with its match.
    await pay(2 * seats.length + deleted.length + ratings.flatMap(({ history }) => history).length);
    const isVisible = (match: { public: boolean }): boolean => match.public || playerId === viewerId;
    const shown = seats.filter((held) => held.result !== null && isVisible(held));
    const recent = (await this.history.withPlayers(shown.slice(0, matchesShown))).map((held) => ({
      ...summarise(held),
      result: held.result as Result,
    }));
    const ownerId = player.kind === 'bot_account' ? await readOwnerId(this.database, playerId) : undefined;
    const owner = ownerId === undefined ? undefined : (await readPlayers(this.database, [ownerId])).get(ownerId);
    return { player, owner, ratings, results: countResults(latestOutcomes(seats, deleted).filter(isVisible)), recent };
  }

  /** The ratings that a match has made, or else those that its accounts have now. */
  async ratingsIn(matchId: string): Answered<'ratings.ofMatch'> {
    const changes = await readChangesIn(this.database, matchId);
    if (changes.length > 0) {
      const ratings = changes.map(({ playerId, before, after, deviation }) => ({
        playerId,
        ...this.present({ rating: after, deviation }),
        change: Math.round(after) - Math.round(before),
      }));
      return { ratings };
    }
    const [table] = await this.history.withPlayers(await searchMatches(this.database, { matchId }, 1));
    // A bot's rating says nothing beside a person's.
    const rated = table?.players.every((player) => player?.kind === 'bot_account') ? 'bot_account' : 'account';
    const accounts = table?.players.flatMap((player) => (player?.kind === rated ? player.id : [])) ?? [];
    const ratings = await this.rater.ratingsAt(table?.game ?? '', accounts, this.clock.now());
    return { ratings: ratings.map((own) => ({ playerId: own.playerId, ...this.present(own), change: null })) };
  }

  private async ratingsOf(playerId: string): Promise<Profile['ratings']> {
    const charted = (await readRatingsOf(this.database, playerId)).map(async (stored) => {
      const { game, games } = stored;
      const current = this.rater.ratingAt(stored, this.clock.now());
      const changes = await readChangesOf(this.database, playerId, game, ratingsCharted);
      const history = changes.reverse().map(({ at, after }) => ({ at, rating: Math.round(after) }));
      const historyFrom = Math.round(changes[0]?.before ?? current.rating);
      return { game, games, ...this.present(current), deviation: Math.round(current.deviation), history, historyFrom };
    });
    return Promise.all(charted);
  }

  private present(own: { rating: number; deviation: number }): { rating: number; provisional: boolean } {
    return { rating: Math.round(own.rating), provisional: this.rater.isProvisional(own) };
  }
}
