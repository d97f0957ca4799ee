import { pick, type Random } from '../random.ts';
import type { BotSight, Rules } from '../rules.ts';
import { search } from './search.ts';
import { type Choice, canSimulate } from './simulation.ts';

/** The most that a level spends on a move. It stops at whichever comes first. */
export const efforts = {
  medium: { playouts: 150, ms: 200 },
  hard: { playouts: 10_000, ms: 700 },
} as const;

export interface Thinking {
  /** The match's time, which the rules are told in imagined play. */
  readonly at?: number;
  /** A clock in milliseconds. Without one only work bounds the search, and equal draws give equal moves. */
  readonly now?: () => number;
  /** The part of the level's effort to spend, up to 1. At 0, a game's own bot does not think `deeper`. */
  readonly share?: number;
}

function randomMove(rules: Rules, { view, seat }: BotSight, random: Random): Choice {
  const moves = rules.legalMoves?.(view, seat);
  return moves?.length ? { move: pick(moves, random) } : null;
}

/** A bot's move in any game. Null if it has none, or may move freely and would rather not. */
export function chooseMove(rules: Rules, sight: BotSight, random: Random, thinking: Thinking = {}): Choice {
  const { at = 0, now = () => 0, share = 1 } = thinking;
  if (rules.bot) {
    const deep = share > 0 ? rules.bot.deeper?.[sight.level]?.(sight, random, share) : undefined;
    const move = deep === undefined ? rules.bot.choose(sight, random) : deep;
    return move === undefined ? null : { move };
  }
  if (sight.level === 'easy' || !canSimulate(rules)) return randomMove(rules, sight, random);
  const { playouts, ms } = efforts[sight.level];
  const until = now() + ms * share;
  return search(rules, sight, random, { at, playouts: Math.ceil(playouts * share), isLate: () => now() >= until });
}
