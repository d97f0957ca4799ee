import type { Catalogue, Result } from '@parlour/engine';
import { commands, Refusal } from '@parlour/protocol';
import type { Answered, Asked } from '../../call.ts';
import { searchMatches } from '../../data/archive.ts';
import { readInputs } from '../../data/matches.ts';
import type { Database } from '../../db/database.ts';
import type { Clock } from '../../system/clock/clock.ts';
import { readPage } from '../../system/page.ts';
import type { Finder } from '../matches/codes.ts';
import { abort } from '../matches/decisions.ts';
import { type MatchAdvancer, type MatchCache, present, refusalOf } from '../matches/match.ts';
import type { History } from './history.ts';

const inputsShown = 200;

/** A game's id is its English name in lower case, with dashes for spaces. */
function gameIdOf(name: string): string {
  return name.trim().toLowerCase().replace(/\s+/g, '-');
}

/** Matches as administrators see them: with no more of a live one than a spectator knows. */
export class Inspector {
  constructor(
    private readonly database: Database,
    private readonly history: History,
    private readonly finder: Finder,
    private readonly cache: MatchCache,
    private readonly advancer: MatchAdvancer,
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
    const live = await this.cache.find(matchId);
    if (!live) return new Refusal('match_not_found');
    await this.advancer.catchUp(live);
    const match = present(live, null, this.clock.now());
    const { seq, endedAt, terms } = live.state;
    const first = Math.max(0, seq + 1 - inputsShown);
    const inputs = (await readInputs(this.database, matchId, first - 1, seq + 1 - first)).map((input, index) => ({
      seq: first + index,
      ...(input.type === 'move' && endedAt === null ? { ...input, move: undefined } : input),
    }));
    return { match, terms: { version: terms.version, idleSeconds: terms.idleSeconds, tuning: terms.tuning }, inputs };
  }

  async abort(matchId: string): Answered<'matches.abort'> {
    const live = await this.cache.find(matchId);
    if (!live) return new Refusal('match_not_found');
    const rejection = await this.advancer.change(live, null, abort);
    return rejection
      ? refusalOf(rejection, commands.admin['matches.abort'].errors)
      : present(live, null, this.clock.now());
  }
}
