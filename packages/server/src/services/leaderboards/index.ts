import type { Catalogue } from '@parlour/games';
import { type Answer, type Commands, invalidInput, type Output, type ParsedInput } from '@parlour/protocol';
import type { Board, Entry, RatingsData } from '../../data/ratings.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { Task } from '../../system/ticker/task.ts';
import type { Matches } from '../matches/index.ts';
import type { Rater } from '../ratings/index.ts';

type Get = Commands['player']['leaderboard.get'];
type Place = NonNullable<Output<Get>['me']>;

export interface Leaderboards {
  readonly tasks: readonly Task[];
  get(asked: ParsedInput<Get>, playerId: string | null): Promise<Answer<Get>>;
}

interface Parts {
  readonly data: RatingsData;
  readonly rater: Rater;
  readonly matches: Matches;
  readonly games: Catalogue;
  readonly clock: Clock;
}

/** As the procedure ratings.enter counts them: the epoch fell on a Thursday. */
function weekOf(at: number): number {
  return Math.floor((Math.floor(at / 86_400_000) + 3) / 7);
}

export function createLeaderboards({ data, rater, matches, games, clock }: Parts): Leaderboards {
  async function placesOf(
    entries: readonly (Entry & { rank: number })[],
    game: string,
    solo: boolean,
  ): Promise<Place[]> {
    const ids = entries.map(({ playerId }) => playerId);
    const [players, standings] = await Promise.all([
      matches.history.players(ids),
      solo ? [] : rater.standings(game, ids, clock.now()),
    ]);
    return entries.flatMap(({ rank, playerId, score, matchId }, index) => {
      const [player, standing] = [players.get(playerId), standings[index]];
      if (!player) return [];
      const provisional = standing !== undefined && rater.isProvisional(standing);
      return { rank, player, score: Math.round(score), provisional, matchId: solo ? matchId : null };
    });
  }

  return {
    async get({ game, options = {}, period, limit }: ParsedInput<Get>, playerId: string | null): Promise<Answer<Get>> {
      const rules = games.find(game);
      if (!rules) return invalidInput('game', `Choose one of ${games.current.map(({ id }) => id).join(', ')}`);
      const solo = rules.seats.max === 1;
      const parsed = rules.schemas.options.safeParse(options);
      if (!parsed.success) return invalidInput('options', parsed.error.issues.map(({ message }) => message).join('; '));

      const board: Board = {
        game,
        options: solo ? parsed.data : {},
        week: period === 'week' ? weekOf(clock.now()) : 0,
      };
      const top = (await data.readTop(board, limit)).map((entry, index) => ({ ...entry, rank: index + 1 }));
      const isMine = (entry: Entry): boolean => entry.playerId === playerId;
      const below = playerId === null || top.some(isMine) ? undefined : await data.readPlace(board, playerId);
      const places = await placesOf(below ? [...top, below] : top, game, solo);
      const me = places.find(({ player }) => player.id === playerId) ?? null;
      return { places: below ? places.filter((place) => place !== me) : places, me };
    },

    tasks: [
      {
        name: 'leaderboards.forgetWeeks',
        description: 'Removes the boards of weeks that have passed.',
        schedule: { cron: '20 0 * * 1' },
        scope: 'cluster',
        async run(signal: AbortSignal): Promise<void> {
          while (!signal.aborted && (await data.forgetWeeks(weekOf(clock.now()), 2000)));
        },
      },
    ],
  };
}
