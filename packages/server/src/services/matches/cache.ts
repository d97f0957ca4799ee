import { isDeepStrictEqual } from 'node:util';
import {
  type Catalogue,
  checkpointFormat,
  type Input,
  type MatchState,
  mustAdvance,
  playerOf,
  type Terms,
  unopened,
} from '@parlour/games';
import type { MatchesData } from '../../data/matches.ts';
import type { Clock } from '../../system/clock/clock.ts';
import type { LiveMatch } from './live-match.ts';

/** Hears of each committed state, in order, once. `origin` is the socket that will get it in a reply instead. */
export type ChangeListener = (live: LiveMatch, before: MatchState, origin: object | null) => void;

const keepUnusedMs = 60_000;
// A node that is further behind than this announces where the match stands, not each step on the way.
const maxStepsAnnounced = 64;

/** The matches that this node has in memory, and the only place where their state moves on. */
export class MatchCache {
  readonly #data: MatchesData;
  readonly #games: Catalogue;
  readonly #clock: Clock;
  readonly #matches = new Map<string, LiveMatch>();
  readonly #listeners: ChangeListener[] = [];

  constructor(data: MatchesData, games: Catalogue, clock: Clock) {
    this.#data = data;
    this.#games = games;
    this.#clock = clock;
  }

  get size(): number {
    return this.#matches.size;
  }

  onChange(listener: ChangeListener): void {
    this.#listeners.push(listener);
  }

  /** Keeps a match, unless a copy of it got here first. Gives the one that is kept. */
  keep(live: LiveMatch): LiveMatch {
    const kept = this.#matches.get(live.id) ?? live;
    this.#matches.set(kept.id, kept);
    return kept;
  }

  /** The match as last seen here, which may be behind. */
  async find(matchId: string): Promise<LiveMatch | undefined> {
    const live = this.#matches.get(matchId) ?? (await this.#load(matchId));
    if (live) live.usedAt = this.#clock.now();
    return live;
  }

  /** Catches up with all that was committed, on any node, before this call. */
  async refresh(live: LiveMatch): Promise<void> {
    for (const state of await this.#readOn(live)) this.adopt(live, state, null);
  }

  /** Takes a committed state, unless a read has overtaken it. */
  adopt(live: LiveMatch, state: MatchState, origin: object | null): void {
    const before = live.state;
    if (state.seq <= before.seq) return;
    live.state = state;
    for (const listener of this.#listeners) listener(live, before, origin);
  }

  /** Reads one player again, or with null all of them. Gives the matches in which a name or kind has changed. */
  async reloadPlayers(playerId: string | null): Promise<LiveMatch[]> {
    const matches = [...this.#matches.values()].filter(({ players }) => playerId === null || players.has(playerId));
    const changed = new Set<LiveMatch>();
    while (matches.length > 0) {
      const batch = matches.splice(0, 500);
      const read = await this.#data.readPlayers([...new Set(batch.flatMap(({ players }) => [...players.keys()]))]);
      const current = new Map(read.map((player) => [player.id, player]));
      for (const live of batch) {
        for (const [id, known] of live.players) {
          const player = current.get(id);
          if (!player || isDeepStrictEqual(player, known)) continue;
          live.players.set(id, player);
          changed.add(live);
        }
      }
    }
    return [...changed];
  }

  forgetUnused(isWatched: (matchId: string) => boolean): void {
    const now = this.#clock.now();
    for (const live of this.#matches.values()) {
      if (isWatched(live.id)) live.usedAt = now;
      else if (now - live.usedAt > keepUnusedMs) this.#matches.delete(live.id);
    }
  }

  async #load(id: string): Promise<LiveMatch | undefined> {
    const [stored, checkpoint] = await Promise.all([
      this.#data.read(id),
      this.#data.readCheckpoint(id, checkpointFormat),
    ]);
    if (!stored) return undefined;
    const terms = stored.terms as Terms;
    const rules = this.#games.find(terms.game, terms.version);
    if (!rules) throw new Error(`This build lacks version ${terms.version} of ${terms.game}, which match ${id} needs`);
    const state = (checkpoint as MatchState | undefined) ?? unopened(terms);
    const { code, codeHoldMs, listed } = stored;
    const live: LiveMatch = {
      id,
      code,
      codeHoldMs,
      listed,
      rules,
      players: new Map(),
      state,
      usedAt: this.#clock.now(),
    };
    live.state = (await this.#readOn(live)).at(-1) ?? state;
    return this.keep(live);
  }

  /** The states that follow the one in hand, with their players loaded. */
  async #readOn(live: LiveMatch): Promise<MatchState[]> {
    const start = live.state;
    const tail = (await this.#data.readTail({ matchId: live.id, afterSeq: start.seq })) as Input[];
    const states: MatchState[] = [];
    let state = start;
    for (const [index, input] of tail.entries()) {
      state = mustAdvance(live.rules, state, input);
      if (tail.length <= maxStepsAnnounced || index === tail.length - 1) states.push(state);
    }
    const seated = [start, ...states].flatMap(({ occupants }) =>
      occupants.flatMap((occupant) => playerOf(occupant) ?? []),
    );
    const renamed = tail.some(({ type }) => type === 'rename');
    const strangers = [...new Set(seated)].filter((id) => renamed || !live.players.has(id));
    if (strangers.length > 0) {
      for (const player of await this.#data.readPlayers(strangers)) live.players.set(player.id, player);
    }
    return states;
  }
}
