import { useStore } from '@parlour/client-kit/store.ts';
import { type Action, useAction } from '@parlour/client-kit/use-action.ts';
import { type Loading, useLoad } from '@parlour/client-kit/use-load.ts';
import type { Commands, Input, Match, Room } from '@parlour/protocol';
import { request, SessionClient } from '@parlour/protocol/client';
import { useEffect, useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';

/** The room of a table, once it has come. */
export function useRoomOf({ roomId }: Match): Room | null {
  const { rooms } = useServices();
  const shown = useStore(rooms.shown);
  useLoad(async () => roomId && rooms.watch(roomId), [rooms, roomId]);
  return shown?.id === roomId ? shown : null;
}

/** A room as it changes, for a player or a visitor. */
export function useRoom(roomId: string): Loading<Room> {
  const { session, rooms } = useServices();
  const visitor = useStore(session.visitor);
  const shown = useStore(rooms.shown);
  const loading = useLoad(async () => {
    if (visitor.state === 'checking') return null;
    return visitor.state === 'known' ? rooms.watch(roomId) : request(session.external, 'room.get', { roomId });
  }, [visitor, roomId]);

  const read = loading.state === 'ready' ? loading.value : null;
  const pushed = useAsVisitor(read?.endedAt === null ? roomId : null);

  if (shown?.id === roomId) return { state: 'ready', value: shown };
  if (loading.state !== 'ready') return loading;
  return read ? { state: 'ready', value: pushed ?? read } : { state: 'loading' };
}

/** Follows an open room on a socket of its own. If that is refused, the page keeps the copy that it has read. */
function useAsVisitor(roomId: string | null): Room | null {
  const { external } = useServices().session;
  const [room, setRoom] = useState<Room | null>(null);
  useEffect(() => {
    if (roomId === null) return;
    const client = new SessionClient(external);
    client.on('room', setRoom);
    client.call('room.watch', { roomId }).catch(() => {});
    return () => client.close();
  }, [external, roomId]);
  return room;
}

/** The server's time, as this is drawn. A visitor's device has only its own. */
export function useServerTime(): number {
  const visitor = useStore(useServices().session.visitor);
  return visitor.state === 'known' ? visitor.client.serverNow() : Date.now();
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
