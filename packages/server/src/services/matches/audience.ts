import { awaitedBot, type MatchState, seatOf, type Viewer } from '@parlour/games';
import type { Push } from '@parlour/protocol';
import type { Clock } from '../../system/clock/clock.ts';
import type { Watcher } from './caller.ts';
import type { LiveMatch } from './live-match.ts';
import { present } from './presenter.ts';

/** The sockets on this node that watch one match. */
export interface Gallery {
  readonly live: LiveMatch;
  /** Each socket, and its player's id. */
  readonly watchers: Map<Watcher, string>;
}

/** Something that attends to a match for as long as it is watched here. */
export interface Attendant {
  changed?(before: MatchState): void;
  watchersChanged?(): void;
  nodesChanged?(): void;
  close?(): void;
}

interface AttendedGallery extends Gallery {
  attendants: readonly Attendant[];
}

/** Who watches what on this node, and the pushing of each change to them. */
export class Audience {
  readonly #clock: Clock;
  readonly #attend: (gallery: Gallery) => Attendant[];
  readonly #galleries = new Map<string, AttendedGallery>();
  readonly #watched = new Map<Watcher, Set<LiveMatch>>();

  constructor(clock: Clock, attend: (gallery: Gallery) => Attendant[]) {
    this.#clock = clock;
    this.#attend = attend;
  }

  gallery(matchId: string): Gallery | undefined {
    return this.#galleries.get(matchId);
  }

  matches(): LiveMatch[] {
    return [...this.#galleries.values()].map(({ live }) => live);
  }

  /** Lets go of the socket's oldest ended match if it is at the limit. False if that leaves no room for this one. */
  makeRoom(watcher: Watcher, live: LiveMatch, limit: number): boolean {
    const watched = this.#watched.get(watcher);
    if (!watched || watched.size < limit || watched.has(live)) return true;
    for (const { id, state } of watched) {
      if (state.endedAt === null) continue;
      this.remove(watcher, id);
      return true;
    }
    return false;
  }

  add(watcher: Watcher, playerId: string, live: LiveMatch): void {
    let gallery = this.#galleries.get(live.id);
    if (!gallery) {
      gallery = { live, watchers: new Map(), attendants: [] };
      gallery.attendants = this.#attend(gallery);
      this.#galleries.set(live.id, gallery);
    }
    gallery.watchers.set(watcher, playerId);
    for (const attendant of gallery.attendants) attendant.watchersChanged?.();

    const watched = this.#watched.get(watcher);
    if (watched) {
      watched.add(gallery.live);
    } else {
      this.#watched.set(watcher, new Set([gallery.live]));
      watcher.onClose(() => this.#dismiss(watcher));
    }
  }

  remove(watcher: Watcher, matchId: string): void {
    const gallery = this.#galleries.get(matchId);
    if (!gallery?.watchers.delete(watcher)) return;
    this.#watched.get(watcher)?.delete(gallery.live);
    if (gallery.watchers.size === 0) this.#galleries.delete(matchId);
    for (const attendant of gallery.attendants) {
      if (gallery.watchers.size === 0) attendant.close?.();
      else attendant.watchersChanged?.();
    }
  }

  announce(live: LiveMatch, before: MatchState, origin: object | null): void {
    const gallery = this.#galleries.get(live.id);
    if (!gallery) return;
    // A bot's answer is stored with what prompts it, and shown with it too.
    if (awaitedBot(live.state) === undefined) this.show(live, gallery.watchers, origin);
    for (const attendant of gallery.attendants) attendant.changed?.(before);
  }

  /** Pushes a match as it stands. Each seat's view is built once, and the spectators' once for them all. */
  show(live: LiveMatch, watchers: ReadonlyMap<Watcher, string>, except: object | null): void {
    const pushes = new Map<Viewer, Push>();
    for (const [watcher, playerId] of watchers) {
      if (watcher === except) continue;
      const seat = seatOf(live.state, playerId);
      const push = pushes.get(seat) ?? { event: 'match', data: present(live, seat, this.#clock.now()) };
      pushes.set(seat, push);
      watcher.push(push);
    }
  }

  nodesChanged(): void {
    for (const { attendants } of this.#galleries.values())
      for (const attendant of attendants) attendant.nodesChanged?.();
  }

  close(): void {
    for (const watcher of this.#watched.keys()) this.#dismiss(watcher);
  }

  #dismiss(watcher: Watcher): void {
    for (const { id } of this.#watched.get(watcher) ?? []) this.remove(watcher, id);
    this.#watched.delete(watcher);
  }
}
