import { useStore } from '@parlour/client-kit/store.ts';
import { type Action, useAction } from '@parlour/client-kit/use-action.ts';
import { type Loading, useLoad } from '@parlour/client-kit/use-load.ts';
import type { Commands, Input, Match, Room } from '@parlour/protocol';
import { request } from '@parlour/protocol/client';
import { useServices } from '../app/services.ts';

/** The room of a table, once it has come. */
export function useRoomOf({ roomId }: Match): Room | null {
  const { rooms } = useServices();
  const shown = useStore(rooms.shown);
  useLoad(async () => roomId && rooms.watch(roomId), [rooms, roomId]);
  return shown?.id === roomId ? shown : null;
}

/** A room as it changes. A visitor has no socket, and gets it as it was when they came. */
export function useRoom(roomId: string): Loading<Room> {
  const { session, rooms } = useServices();
  const visitor = useStore(session.visitor);
  const shown = useStore(rooms.shown);
  const loading = useLoad(async () => {
    if (visitor.state === 'checking') return null;
    return visitor.state === 'known' ? rooms.watch(roomId) : request(session.external, 'room.get', { roomId });
  }, [visitor, roomId]);

  if (shown?.id === roomId) return { state: 'ready', value: shown };
  if (loading.state !== 'ready') return loading;
  return loading.value ? { state: 'ready', value: loading.value } : { state: 'loading' };
}

export function useMyId(): string | undefined {
  return useStore(useServices().session.account)?.id;
}

type PlayerCommands = Commands['player'];
type RoomCommand = Extract<keyof PlayerCommands, `room.${string}`>;

interface RoomAction extends Omit<Action, 'run'> {
  /** Calls `then` once the command has succeeded. */
  send<Name extends RoomCommand>(
    command: Name,
    fields: Omit<Input<PlayerCommands[Name]>, 'roomId'>,
    then?: () => void,
  ): void;
}

/** Sends commands about one room, one at a time. */
export function useRoomAction({ id: roomId }: Room): RoomAction {
  const visitor = useStore(useServices().session.visitor);
  const { busy, error, run } = useAction();
  return {
    busy,
    error,
    send(command, fields, then): void {
      const input = 'code' in fields ? fields : { roomId, ...fields };
      if (visitor.state === 'known') run(() => visitor.client.call(command, input as never).then(then));
    },
  };
}
