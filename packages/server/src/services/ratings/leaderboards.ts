import { type Catalogue, parseOptions } from '@parlour/engine';
import { type Commands, invalidInput, type Output } from '@parlour/protocol';
import type { Answered, Asked } from '../../call.ts';
import { readPlayers } from '../../data/players.ts';
import { type Entry, readPlace, readTop } from '../../data/ratings.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import { dayMs } from '../../system/durations.ts';
import type { Schedule } from '../../system/ticker/task.ts';
import { presentScore } from '../archive/history.ts';
import type { Rater } from './rater.ts';

type Place = NonNullable<Output<Commands['player']['leaderboard.get']>['me']>;

/** As the procedure ratings.enter counts them: the epoch fell on a Thursday. */
function weekOf(at: number): number {
  return Math.floor((Math.floor(at / dayMs) + 3) / 7);
}

/** The best ratings of each game, or the best scores of a solo game. */
export class Leaderboards {
  constructor(
    private readonly database: Database,
    private readonly rater: Rater,
    private readonly games: Catalogue,
    private readonly clock: Clock,
    schedule: Schedule,
  ) {
    schedule.add({
      name: 'leaderboards.forgetWeeks',
      description: 'Removes the boards of weeks that have passed.',
      schedule: { cron: '20 0 * * 1' },
      scope: 'cluster',
      run: async (signal) => {
        const batch = { beforeWeek: weekOf(clock.now()), limit: 2000 };
        while (!signal.aborted && (await database.call('ratings.forgetWeeks', batch)));
      },
    });
  }

  async get(asked: Asked<'leaderboard.get'>, playerId: string | undefined): Answered<'leaderboard.get'> {
    const { game, options = {}, period, botAccounts, limit } = asked;
    const rules = this.games.find(game);
    if (!rules) return invalidInput('game', `Choose one of ${this.games.current.map(({ id }) => id).join(', ')}`);
    const solo = rules.seats.max === 1;
    const parsed = parseOptions(rules, options);
    if ('problems' in parsed) return invalidInput('options', parsed.problems.map(({ message }) => message).join('; '));
    const week = period === 'week' ? weekOf(this.clock.now()) : 0;
    // As the procedure ratings.enter names the bots' boards.
    const board = { game: botAccounts ? `bots/${game}` : game, options: solo ? parsed.value : {}, week };

    const top = (await readTop(this.database, board, limit)).map((entry, index) => ({ ...entry, rank: index + 1 }));
    const isOnTop = top.some((entry) => entry.playerId === playerId);
    const below = playerId === undefined || isOnTop ? undefined : await readPlace(this.database, board, playerId);
    const places = await this.placesOf(below ? [...top, below] : top, game, solo);
    const me = places.find(({ player }) => player.id === playerId) ?? null;
    return { places: below ? places.filter((place) => place !== me) : places, me };
  }

  private async placesOf(entries: (Entry & { rank: number })[], game: string, solo: boolean): Promise<Place[]> {
    const ids = entries.map(({ playerId }) => playerId);
    const [players, ratings] = await Promise.all([
      readPlayers(this.database, ids),
      solo ? [] : this.rater.ratingsAt(game, ids, this.clock.now()),
    ]);
    return entries.flatMap(({ rank, playerId, score, matchId }, index) => {
      const [player, rating] = [players.get(playerId), ratings[index]];
      if (!player) return [];
      const provisional = rating !== undefined && this.rater.isProvisional(rating);
      return {
        rank,
        player,
        ...presentScore(solo ? score : Math.round(score)),
        provisional,
        matchId: solo ? matchId : null,
      };
    });
  }
}
