import type { Games } from '../../../../games/client-types.ts';
import type { Match } from '../match.ts';

export type GameId = keyof Games;
export type Move<Game extends GameId> = Games[Game]['move'];
export type View<Game extends GameId> = Games[Game]['view'];
/** A shipped game's move. Of any other game, or of a match whose game is not known, it may be anything. */
export type MoveIn<Game extends string> = Game extends GameId ? Move<Game> : unknown;
export type MatchOf<Game extends GameId> = Match<View<Game>> & { game: Game };

/** Whether the match is of one of these games, which gives its `view` a type. */
export function isGame<Game extends GameId>(match: Match, ...games: Game[]): match is MatchOf<Game> {
  return games.some((game) => game === match.game);
}
