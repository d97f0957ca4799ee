import type { Input } from '../inputs.ts';
import type { MatchState, Rejection } from '../match.ts';
import type { Rules } from '../rules.ts';

/** Something that happens at a table. It names no turn or time of day, so it can be tried again under other rules. */
export type Action =
  | { readonly type: 'move'; readonly seat: number; readonly move: unknown; readonly afterMs: number }
  | { readonly type: 'expire' }
  | { readonly type: 'join' }
  | { readonly type: 'vacation'; readonly seat: number; readonly isAway: boolean }
  | { readonly type: 'resign'; readonly seat: number };

export function inputOf(match: MatchState, action: Action): Input {
  const { at, turn, occupants, deadline } = match;
  switch (action.type) {
    case 'move': {
      const inTime = Math.min(at + action.afterMs, (deadline ?? Infinity) - 1);
      return { type: 'move', at: Math.max(at, inTime), seat: action.seat, turn, move: action.move };
    }
    case 'expire':
      return { type: 'expire', at: deadline ?? at };
    case 'join':
      return { type: 'join', at, occupant: { player: `p${occupants.length}` } };
    case 'vacation':
      return { type: action.isAway ? 'pause' : 'resume', at, hold: `p${action.seat}` };
    case 'resign':
      return { type: 'forfeit', at, seat: action.seat, reason: 'resigned' };
  }
}

/** The same rules with a bot that does not answer by itself, so that its moves are actions like any other. */
export function withPacedBot(rules: Rules): Rules {
  if (!rules.bot) return rules;
  return Object.create(rules, { bot: { value: Object.create(rules.bot, { instant: {}, oncePerTurn: {} }) } });
}

export function describeAction(action: Action): string {
  switch (action.type) {
    case 'move':
      return `seat ${action.seat} plays ${JSON.stringify(action.move)}`;
    case 'expire':
      return 'the time runs out';
    case 'join':
      return 'someone joins';
    case 'vacation':
      return `seat ${action.seat} ${action.isAway ? 'goes on' : 'comes back from'} vacation`;
    case 'resign':
      return `seat ${action.seat} resigns`;
  }
}

export function describeRejection({ rejected, reason }: Rejection): string {
  if (rejected === 'too_large') return `the ${reason} grows past its size limit`;
  return reason ?? rejected.replaceAll('_', ' ');
}
