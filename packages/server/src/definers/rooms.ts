import type { PlayerIdentity } from '../data/accounts.ts';
import type { Rooms } from '../services/rooms/rooms.ts';
import type { Handlers } from '../session/definer.ts';

type Reading = `room.${'get' | 'watch' | 'unwatch' | 'results'}`;

/** For visitors and players alike. */
export function roomReadingHandlers(rooms: Rooms): Pick<Handlers<'external', PlayerIdentity | null>, Reading> {
  return {
    'room.get': (key, call) => rooms.watch(key, { ...call, peer: null }),
    'room.watch': (key, call) => rooms.watch(key, call),
    'room.unwatch': ({ roomId }, call) => rooms.unwatch(roomId, call),
    'room.results': (key, call) => rooms.results(key, call),
  };
}

type PlayerHandlers = Handlers<'player', PlayerIdentity>;

export function roomHandlers(rooms: Rooms): Pick<PlayerHandlers, Extract<keyof PlayerHandlers, `room.${string}`>> {
  return {
    ...roomReadingHandlers(rooms),
    'room.create': (input, call) => rooms.create(input, call),
    'room.join': (input, call) => rooms.join(input, call),
    'room.list': (input, { identity }) => rooms.list(identity.playerId, input),
    'room.leave': (input, call) => rooms.leave(input, call),
    'room.sitOut': (input, call) => rooms.sitOut(input, call),
    'room.takeOver': (input, call) => rooms.takeOver(input, call),
    'room.handOver': (input, call) => rooms.handOver(input, call),
    'room.remove': (input, call) => rooms.remove(input, call),
    'room.mute': (input, call) => rooms.mute(input, call),
    'room.addBot': (input, call) => rooms.addBot(input, call),
    'room.set': (input, call) => rooms.set(input, call),
    'room.play': (input, call) => rooms.play(input, call),
    'room.startRound': (input, call) => rooms.startRound(input, call),
    'room.endContest': (input, call) => rooms.endContest(input, call),
    'room.close': (input, call) => rooms.close(input, call),
  };
}
