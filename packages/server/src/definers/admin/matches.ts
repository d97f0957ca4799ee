import type { Matches } from '../../services/matches/index.ts';
import type { AdminHandlers } from './handlers.ts';

export function inspectionHandlers({ matches: { inspector } }: { matches: Matches }): AdminHandlers<'matches'> {
  return {
    'matches.search': (filter) => inspector.search(filter),
    'matches.inspect': ({ matchId }) => inspector.inspect(matchId),
    'matches.abort': ({ matchId }) => inspector.abort(matchId),
  };
}
