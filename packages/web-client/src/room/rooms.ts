import { hasCode } from '@parlour/client-kit/has-code.ts';
import type { Router } from '@parlour/client-kit/router.ts';
import { Store } from '@parlour/client-kit/store.ts';
import type { Room } from '@parlour/protocol';
import type { PlayerClient, Session } from '../session/session.ts';
import { readStored, store } from '../ui/storage.ts';
import { isInside, tableOf } from './membership.ts';

const storageKey = 'parlour.room';
/** Someone who is paired again at once still sees how the last match ended. */
const resultMs = 2000;

/** Follows the room that the player is in on every page, and takes them to each of their tables once. */
export class Rooms {
  /** Of the open rooms that the player is in, the one that they looked at last. */
  readonly mine = new Store<Room | null>(null);
  /** The room of the page, or of its table. */
  readonly shown = new Store<Room | null>(null);
  private client: PlayerClient | null = null;
  private shownId: string | undefined;
  private mineId: string | undefined;
  /** The player's latest table, and when it ended. */
  private table: { readonly id: string; endedAt?: number } | undefined;

  constructor(
    private readonly session: Session,
    private readonly router: Router,
  ) {
    const { visitor } = session;
    visitor.subscribe(() => this.follow(visitor.value.state === 'known' ? visitor.value.client : null));
    router.path.subscribe(() => /^[mr]\//.test(router.path.value) || this.show(undefined));
  }

  /** Keeps `shown` fresh until the player leaves the pages of rooms and tables. */
  async watch(roomId: string): Promise<void> {
    this.show(roomId);
    await this.client?.call('room.watch', { roomId });
  }

  private follow(client: PlayerClient | null): void {
    if (client === this.client) return;
    this.client = client;
    this.mine.set(null);
    this.shown.set(null);
    client?.on('room', (room) => client === this.client && this.take(room));
    this.mineId = readStored(storageKey) || undefined;
    client?.on('status', (status) => status === 'open' && this.resume());
  }

  /** Picks up the room of an earlier page. From then on the client keeps the watch by itself. */
  private resume(): void {
    const roomId = this.mineId;
    if (roomId === undefined || this.mine.value) return;
    this.client?.call('room.watch', { roomId }).catch((error: unknown) => {
      if (hasCode(error, 'room_not_found', 'invalid_input') && roomId === this.mineId) this.adopt(null);
    });
  }

  private show(roomId: string | undefined): void {
    const before = this.shownId;
    this.shownId = roomId;
    if (roomId !== before) this.shown.set(roomId === this.mineId ? this.mine.value : null);
    this.release(before);
  }

  private release(roomId: string | undefined): void {
    if (roomId === undefined || roomId === this.mineId || roomId === this.shownId) return;
    this.client?.call('room.unwatch', { roomId }).catch(() => {});
  }

  private take(room: Room): void {
    if (room.id !== this.shownId && room.id !== this.mineId) return;
    if (room.id === this.shownId) this.shown.set(room);
    if (isInside(room, this.session.account.value?.id)) this.adopt(room);
    else if (room.id === this.mineId) this.adopt(null);
  }

  private adopt(room: Room | null): void {
    const before = this.mineId;
    this.mineId = room?.id;
    if (before !== this.mineId) store(storageKey, this.mineId ?? '');
    this.release(before);
    this.mine.set(room);
    this.usher();
  }

  private currentTable(): string | undefined {
    return this.mine.value ? tableOf(this.mine.value, this.session.account.value?.id) : undefined;
  }

  private usher(): void {
    const id = this.currentTable();
    const last = this.table;
    if (id === last?.id) return;
    if (last) last.endedAt ??= Date.now();
    if (id === undefined) return;
    this.table = { id };
    const waitMs =
      last?.endedAt && this.router.path.value === `m/${last.id}` ? last.endedAt + resultMs - Date.now() : 0;
    if (waitMs > 0) setTimeout(() => this.goTo(id), waitMs);
    else this.goTo(id);
  }

  private goTo(matchId: string): void {
    const path = this.router.path.value;
    // A host who plays may have the shared screen in another tab.
    if (matchId !== this.currentTable() || path === `m/${matchId}` || /^screen(\/|$)/.test(path)) return;
    // An evening is one step for the Back button.
    if (/^[mr]\//.test(path)) this.router.replace(`m/${matchId}`);
    else this.router.go(`m/${matchId}`);
  }
}
