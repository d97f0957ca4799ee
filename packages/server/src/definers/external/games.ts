import type { Matches } from '../../services/matches/index.ts';
import type { Handlers } from '../../session/definer.ts';

export function gameHandlers(matches: Matches): Pick<Handlers<'external', unknown>, 'games.list'> {
  return {
    'games.list': () => ({
      games: matches
        .offered()
        .map(({ id, seats, bot, habits }) => ({ id, seats, bots: bot !== undefined, habits: habits !== undefined })),
    }),
  };
}
