import type { CommandName, Player } from '@parlour/protocol';
import type { Caller, Matches } from '../../services/matches/index.ts';
import type { Call, Handlers } from '../../session/definer.ts';

export type Identity = { readonly playerId: string } & Pick<Player, 'name' | 'kind'>;
type MatchHandlers = Pick<
  Handlers<'player', Identity>,
  Extract<CommandName<'player'>, `match.${string}` | 'profile.habits'>
>;

export function callerOf({ identity: { playerId, name, kind }, address, peer }: Call<Identity>): Caller {
  return { player: { id: playerId, name, kind }, address, watcher: peer };
}

export function matchHandlers(matches: Matches): MatchHandlers {
  return {
    'match.create': (input, call) => matches.create(input, callerOf(call)),
    'match.join': (input, call) => matches.join(input, callerOf(call)),
    'match.leave': (input, call) => matches.leave(input, callerOf(call)),
    'match.addBot': (input, call) => matches.addBot(input, callerOf(call)),
    'match.start': (input, call) => matches.start(input, callerOf(call)),
    'match.get': (input, call) => matches.get(input, callerOf(call)),
    'match.watch': (input, call) => matches.watch(input, callerOf(call)),
    'match.unwatch': ({ matchId }, call) => {
      matches.unwatch(matchId, callerOf(call));
      return {};
    },
    'match.move': (input, call) => matches.move(input, callerOf(call)),
    'match.resign': (input, call) => matches.resign(input, callerOf(call)),
    'match.rematch': (input, call) => matches.rematch(input, callerOf(call)),
    'match.react': (input, call) => matches.react(input, callerOf(call)),
    'match.list': (input, { identity }) => matches.history.list(identity.playerId, input),
    'match.bests': ({ game }, { identity }) => matches.history.bests(identity.playerId, game),
    'profile.habits': ({ game }, { identity }) => matches.replays.habits(identity.playerId, game),
    'match.frames': (input) => matches.replays.frames(input),
    'match.export': ({ matchId }, { identity }) => matches.replays.export(matchId, identity.playerId),
  };
}
