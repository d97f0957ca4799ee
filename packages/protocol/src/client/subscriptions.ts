import { isMatch } from '../change.ts';
import type { ChatChange } from '../chat.ts';
import type { Dequeued, Lobby } from '../lobby.ts';
import type { Match } from '../match.ts';
import type { Room } from '../room.ts';
import type { Reply, Send } from './channel.ts';
import { JoinedQueues } from './joined-queues.ts';
import { WatchedChats } from './watched-chats.ts';
import { WatchedLobby } from './watched-lobby.ts';
import { WatchedMatches } from './watched-matches.ts';
import { WatchedRooms } from './watched-rooms.ts';

const subscribes = (command: string): boolean => /^(match|room)\.(create|join|watch)$/.test(command);

/** All that the server forgets with a socket. It is learnt from the calls, replies and pushes that go by. */
export class Subscriptions {
  readonly #emit: (event: string, data: unknown) => void;
  readonly #matches: WatchedMatches;
  readonly #rooms: WatchedRooms;
  readonly #chats: WatchedChats;
  readonly #lobby: WatchedLobby;
  readonly #queues: JoinedQueues;

  constructor(send: Send, emit: (event: string, data: unknown) => void) {
    this.#emit = emit;
    this.#matches = new WatchedMatches(
      send,
      (match) => emit('match', match),
      (matchId) => emit('matchGone', { matchId }),
    );
    this.#rooms = new WatchedRooms(send, (room) => emit('room', room));
    this.#chats = new WatchedChats(send, (chat) => emit('chat', chat));
    this.#lobby = new WatchedLobby(send, (lobby) => emit('lobby', lobby));
    this.#queues = new JoinedQueues(send, this.#matches, (dequeued) => emit('dequeued', dequeued));
  }

  /** Gives the function to call with the reply. */
  called(command: string, input: unknown): (reply: Reply) => void {
    if (command === 'match.unwatch') this.#matches.unwatch(field(input, 'matchId'));
    else if (command === 'room.unwatch') this.#rooms.unwatch(field(input, 'roomId'));
    else if (command === 'chat.watch') this.#chats.watch(field(input, 'chatId'));
    else if (command === 'chat.unwatch') this.#chats.unwatch(field(input, 'chatId'));
    else if (command === 'lobby.watch') this.#lobby.watch();
    else if (command === 'lobby.unwatch') this.#lobby.unwatch();
    else if (command === 'queue.join') this.#queues.join(field(input, 'game'), input);
    else if (command === 'queue.leave') this.#queues.leave(field(input, 'game'));
    const { copies } = this.#matches;
    return (reply) => this.#answered(command, input, reply, copies);
  }

  #answered(command: string, input: unknown, reply: Reply, copiesWhenAsked: number): void {
    if (command === 'queue.join') this.#queues.answered(field(input, 'game'), reply);
    if (command === 'chat.watch') this.#chats.answered(field(input, 'chatId'), reply);
    if (reply.error) return;
    // Once more, since a push that crossed the request looks like a new subscription.
    if (command === 'match.unwatch') this.#matches.unwatch(field(input, 'matchId'));
    else if (command === 'room.unwatch') this.#rooms.unwatch(field(input, 'roomId'));
    else if (command === 'lobby.watch') this.#lobby.receive(reply.data as Lobby);
    else if (isMatch(reply.data)) this.#matches.receive(reply.data, subscribes(command), copiesWhenAsked);
    else if (isRoom(reply.data)) this.#rooms.receive(reply.data, subscribes(command));
  }

  pushed(event: string, data: unknown): void {
    if (event === 'match') {
      this.#queues.pushed(data as Match);
      this.#matches.receive(data as Match, true);
    } else if (event === 'room') {
      this.#rooms.receive(data as Room);
    } else if (event === 'dequeued') {
      this.#queues.end(data as Dequeued);
    } else {
      if (event === 'chatChange') this.#chats.changed(data as ChatChange);
      this.#emit(event, data);
    }
  }

  /** A `queue.join` whose wait has ended is the one call that must not be resent. */
  isSpent(command: string, input: unknown): boolean {
    return command === 'queue.join' && !this.#queues.has(field(input, 'game'));
  }

  /** For a new socket. */
  resubscribe(): void {
    for (const part of [this.#matches, this.#rooms, this.#chats, this.#lobby, this.#queues]) part.resubscribe();
  }

  /** Call it now and then, since a busy server may have turned a subscription down. */
  subscribeWanted(): void {
    for (const part of [this.#matches, this.#rooms, this.#chats, this.#lobby, this.#queues]) part.subscribeWanted();
  }
}

/** An untyped caller may give any input, and it is the server that refuses it. */
function field(input: unknown, name: string): string {
  return String((input as Record<string, unknown> | null | undefined)?.[name]);
}

function isRoom(data: unknown): data is Room {
  return typeof data === 'object' && data !== null && 'seq' in data && 'members' in data;
}
