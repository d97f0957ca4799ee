import type { TextBoard } from '@parlour/engine';
import type { CommandOutput, Match } from '@parlour/protocol/client';
import { describeView, offerMoves, pickMove } from './default-board.ts';
import type { Paint } from './terminal.ts';
import { capitalised, namesAt, plain } from './text.ts';

type Listing = CommandOutput<'external', 'games.list'>['games'][number];
type Texts = Readonly<Record<string, string>>;

/** A game that is installed on this machine, and has a text board. No code is ever taken from the server. */
export interface LocalGame extends Pick<Listing, 'id' | 'version' | 'name' | 'messagePrefix'> {
  readonly english: Texts;
  readonly terminal: TextBoard;
}

/** One game's part of the terminal client. */
export interface Board {
  readonly title: string;
  /** What to type for a move. */
  readonly hint: string;
  draw(match: Match, paint: Paint): string;
  /** Words the legal moves, for a board that needs the server's list of them. */
  offer?(moves: readonly unknown[] | null): string;
  /** Undefined if the line is not a move of this game. Whether it is legal is for the server to say. */
  parseMove(line: string, moves: readonly unknown[] | null): unknown;
  /** The game's own words for a refused move, if it has any. */
  explain(reason: unknown): string | undefined;
}

/** The game's own text board, or else one made from its view and its legal moves. Null if it has neither. */
export function findBoard(
  id: string,
  listing: Listing | undefined,
  local: readonly LocalGame[],
  served: Texts,
): Board | null {
  // A 0.1.0 server lists no version, and a game that is no longer offered is not listed at all.
  const own = local.findLast((game) => game.id === id && game.version === (listing?.version ?? game.version));
  const game = own ?? (listing?.listsMoves ? listing : undefined);
  if (!game) return null;
  const texts = { ...own?.english, ...served };
  const words = {
    title: plain(texts[game.name] ?? id),
    explain: (reason: unknown) => texts[`${game.messagePrefix}illegal.${reason}`],
  };
  if (!own) {
    const draw = (match: Match): string => describeView(plainView(match));
    return { ...words, hint: 'one of the moves listed', draw, offer: offerMoves, parseMove: pickMove };
  }
  const { terminal } = own;
  return {
    ...words,
    hint: terminal.hint,
    draw(match: Match, paint: Paint): string {
      const names = match.players.map((_, seat) => capitalised(namesAt(match, [seat])));
      return `\n${terminal.draw(plainView(match), { seat: match.seat, names, paint })}\n`;
    },
    parseMove: (line: string): unknown => terminal.parse(line) ?? undefined,
  };
}

/** A view may hold what other players wrote. */
function plainView({ view }: Match): unknown {
  return JSON.parse(JSON.stringify(view), (_key, value) => (typeof value === 'string' ? plain(value) : value));
}
