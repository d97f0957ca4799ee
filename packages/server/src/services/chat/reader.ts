import { playerOf, seatOf } from '@parlour/engine';
import type { Chat, ChatChange } from '@parlour/protocol';
import type { RoomState } from '@parlour/rooms';
import { readChat, readMessages } from '../../data/chat.ts';
import { readMatch } from '../../data/matches.ts';
import type { Database } from '../../db/database.ts';
import type { MatchCache } from '../matches/match.ts';
import { GameUnavailable } from '../matches/missing-rules.ts';
import { isInside, type RoomCache } from '../rooms/room.ts';
import { type WordFilter, withMaskedName } from '../words/word-filter.ts';

type ChatSettings = Pick<Chat, 'hostId' | 'enabled' | 'wordFilter' | 'mutedIds'>;

/** A chat without its messages, and who may take part in it. */
export interface ChatState {
  readonly id: string;
  readonly seq: number;
  readonly isRoom: boolean;
  readonly settings: ChatSettings;
  admits(playerId: string): boolean;
}

export function settingsOfRoom({ hostId, settings, endedAt, members }: RoomState): ChatSettings {
  const mutedIds = members.flatMap(({ id, muted }) => (muted ? id : []));
  return { hostId, enabled: settings.chat && endedAt === null, wordFilter: settings.wordFilter, mutedIds };
}

/** Reads chats. Who may take part comes from the room's log or the match's, which is caught up first. */
export class ChatReader {
  constructor(
    private readonly database: Database,
    private readonly rooms: RoomCache,
    private readonly matches: MatchCache,
    private readonly words: WordFilter,
  ) {}

  /** Undefined unless it is the id of a room or a private table. */
  async state(id: string): Promise<ChatState | undefined> {
    const { seq, ...own } = await readChat(this.database, id);
    const room = this.matches.logs.has(id) ? undefined : await this.rooms.find(id);
    if (room) {
      await this.rooms.refresh(room);
      const { state } = room;
      return { id, seq, isRoom: true, settings: settingsOfRoom(state), admits: (player) => isInside(state, player) };
    }
    const row = await readMatch(this.database, id);
    if (!row || row.listed || row.matchmade || row.roomId) return undefined;
    const match = await this.matches.find(id).catch((error: unknown) => {
      if (!(error instanceof GameUnavailable)) throw error;
    });
    if (!match) return undefined;
    await this.matches.refresh(match);
    const { state } = match;
    const settings = { hostId: playerOf(state.occupants[0]) ?? null, ...own };
    return { id, seq, isRoom: false, settings, admits: (player) => seatOf(state, player) !== null };
  }

  /** All that has changed since `afterSeq`. It may include changes after the state's own seq, which come again later. */
  async changes({ id, seq, settings }: ChatState, afterSeq: number): Promise<ChatChange> {
    const rows = seq > afterSeq ? await readMessages(this.database, id, afterSeq) : [];
    const mask = settings.wordFilter ? this.words.maskName : undefined;
    return {
      ...{ id, seq, ...settings },
      messages: rows.flatMap(({ id, at, player, text }) =>
        player && text !== null ? { id, at, player: withMaskedName(player, mask), text } : [],
      ),
      removedIds: rows.flatMap(({ id, text }) => (text === null ? id : [])),
    };
  }
}
