import type { Matches } from '../../services/matches/index.ts';
import type { Handlers } from '../../session/definer.ts';

export function gameHandlers({ games }: Matches): Pick<Handlers<'external', unknown>, 'games.list'> {
  return {
    'games.list': () => ({
      games: games.current.map(({ id, seats, bot }) => ({ id, seats, bots: bot !== undefined })),
    }),
  };
}
