import type { Lobby } from '../../services/lobby/index.ts';
import type { Handlers } from '../../session/definer.ts';
import { callerOf, type Identity } from './matches.ts';

export function queueHandlers({ queue }: Lobby): Pick<Handlers<'player', Identity>, 'queue.join' | 'queue.leave'> {
  return {
    'queue.join': ({ game }, call) => queue.join(game, callerOf(call)),
    'queue.leave': ({ game }, call) => queue.leave(game, callerOf(call)),
  };
}
