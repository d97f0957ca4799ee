import type { Catalogue, Result } from '@parlour/engine';
import { type Match, Refusal } from '@parlour/protocol';
import type { Answered, Asked } from '../../call.ts';
import { searchMatches } from '../../data/archive.ts';
import { readInputs, readMatch } from '../../data/matches.ts';
import { type Database, DatabaseUnavailable, reasonOf } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import { readPage } from '../../system/page.ts';
import type { Finder } from '../matches/codes.ts';
import { type LiveMatch, type MatchAdvancer, type MatchCache, playersIn, present } from '../matches/match.ts';
import { readOutline } from '../matches/missing-rules.ts';
import type { Timekeeper } from '../matches/timekeeper.ts';
import type { MyMatchesFeed } from '../subscriptions/my-matches.ts';
import type { History } from './history.ts';

const inputsShown = 200;

/** A game's id is its English name in lower case, with dashes for spaces. */
function gameIdOf(name: string): string {
  return name.trim().toLowerCase().replace(/\s+/g, '-');
}

function describe(error: unknown): string {
  const cause = error instanceof Error ? error.cause : undefined;
  return cause === undefined ? reasonOf(error) : `${reasonOf(error)}: ${reasonOf(cause)}`;
}

/** Matches as administrators see them: with no more of a live one than a spectator knows. */
export class Inspector {
  constructor(
    private readonly database: Database,
    private readonly history: History,
    private readonly finder: Finder,
    private readonly cache: MatchCache,
    private readonly advancer: MatchAdvancer,
    private readonly timekeeper: Timekeeper,
    private readonly feed: MyMatchesFeed,
    private readonly games: Catalogue,
    private readonly clock: Clock,
  ) {}

  async search({ text, limit, ...filter }: Asked<'matches.search'>): Answered<'matches.search'> {
    const named = text ? this.games.find(gameIdOf(text))?.id : undefined;
    const game = named ?? (filter.game && gameIdOf(filter.game));
    const matchId = text && !named ? ((await this.finder.lookUp(text)) ?? text) : undefined;
    const { rows, next } = await readPage(
      limit,
      (size) => searchMatches(this.database, { ...filter, game, matchId }, size),
      ({ id }) => id,
    );
    const matches = await this.history.withPlayers(rows);
    return { matches: matches.map((row) => ({ ...row, result: row.result as Result | null })), next };
  }

  async inspect(matchId: string): Answered<'matches.inspect'> {
    const read = await this.read(matchId);
    if (!read) return new Refusal('match_not_found');
    const { live, match, problem } = read;
    const { seq, endedAt, terms } = live.state;
    const first = Math.max(0, seq + 1 - inputsShown);
    const inputs = (await readInputs(this.database, matchId, first - 1, seq + 1 - first)).map((input, index) => ({
      seq: first + index,
      ...(input.type === 'move' && endedAt === null ? { ...input, move: undefined } : input),
    }));
    const { version, idleSeconds, tuning } = terms;
    return {
      match,
      terms: { version, idleSeconds, tuning },
      inputs,
      canBlank: live.rules.blank !== undefined,
      problem,
    };
  }

  /** The database stores the abort by itself, so that it works whatever the rules do, and without them. */
  async abort(matchId: string): Answered<'matches.abort'> {
    const status = await this.database.call('matches.abort', { matchId, now: this.clock.now() });
    if (status === 'finished') return new Refusal('match_over');
    const read = await this.read(matchId);
    if (!read) return new Refusal('match_not_found');
    this.advancer.hint(read.live);
    for (const playerId of playersIn(read.live.state.occupants)) this.feed.invalidate(playerId);
    return read.match;
  }

  /** A match whose rules are missing or fail is read in outline, with the reason. */
  private async read(matchId: string): Promise<{ live: LiveMatch; match: Match; problem?: string } | undefined> {
    try {
      const live = await this.cache.find(matchId);
      if (!live) return undefined;
      await this.advancer.catchUp(live);
      const fault = this.timekeeper.faultOf(live.state);
      const problem = live.isOutline ? 'The rules are missing, or cannot replay its log' : fault && describe(fault);
      return { live, match: present(live, null, this.clock.now()), problem };
    } catch (error) {
      if (error instanceof DatabaseUnavailable) throw error;
      const stored = await readMatch(this.database, matchId);
      const live = stored && (await readOutline(this.database, stored));
      return live && { live, match: present(live, null, this.clock.now()), problem: describe(error) };
    }
  }
}
