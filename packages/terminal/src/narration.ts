import type { Match } from '@parlour/protocol/client';
import type { Board } from './board.ts';
import type { Paint } from './terminal.ts';
import { capitalised, namesAt } from './text.ts';

const forfeits: Readonly<Record<string, string>> = {
  resigned: 'resigned',
  timeout: 'ran out of time',
  idle: 'stayed away too long',
  banned: 'had to leave',
};

export function isOver({ status }: Match): boolean {
  return status === 'finished' || status === 'abandoned';
}

export function isMyTurn({ status, seat, waitingFor, mayMove = [], substitutes = [] }: Match): boolean {
  if (status !== 'playing' || seat === null || substitutes.includes(seat)) return false;
  return waitingFor.includes(seat) || mayMove.includes(seat);
}

function hasView(match: Match | null): match is Match & { view: NonNullable<unknown> } {
  return match !== null && match.view !== null;
}

/** What there is to say of a match, given the copy that was last spoken of. */
export function narrate(match: Match, before: Match | null, board: Board, paint: Paint): string[] {
  const lines: string[] = [];
  if (hasView(match) && !hasView(before)) {
    const everyone = namesAt(match, [...match.players.keys()]);
    lines.push(`\n${paint('bold', board.title)}: ${everyone}.`);
  }
  const drawing = hasView(match) ? board.draw(match, paint) : null;
  const moved =
    drawing !== null && (!hasView(before) || match.turn !== before.turn || drawing !== board.draw(before, paint));
  if (moved) lines.push(drawing);

  const status = describeStatus(match, board);
  if (!before || moved || status !== describeStatus(before, board)) {
    lines.push(isMyTurn(match) || isOver(match) ? paint('bold', status) : status);
  }
  const offer = describeRematch(match);
  if (offer && offer !== (before && describeRematch(before))) lines.push(offer);
  return lines;
}

function describeStatus(match: Match, board: Board): string {
  if (match.status === 'abandoned') return 'The game was abandoned, so nobody wins.';
  if (match.status === 'finished') return describeResult(match);
  if (match.status === 'waiting') {
    const open = match.players.filter((player) => player === null).length;
    return `Waiting for ${open} more ${open === 1 ? 'player' : 'players'}…`;
  }
  if (match.pausedFor === 'service') return 'The server is being looked after, and the clock is paused.';
  if (!isMyTurn(match)) {
    return match.waitingFor.length > 0 ? `Waiting for ${namesAt(match, match.waitingFor)}…` : 'Waiting…';
  }
  const seconds = match.seconds ?? match.turnSeconds;
  return `Your turn: ${board.hint}.${seconds ? ` A move may take ${seconds} seconds.` : ''}`;
}

function describeResult(match: Match): string {
  const { ranks = [], scores = [], reason = 'played', unranked } = match.result ?? {};
  if (unranked) return 'The game is over.';
  if (ranks.length === 1) return `The game is over, with a score of ${scores[0]}.`;
  const seatsRanked = (rank: number): number[] => [...ranks.keys()].filter((seat) => ranks[seat] === rank);
  const winners = seatsRanked(1);
  if (winners.length === ranks.length) return 'It is a draw.';
  const outcome = `${capitalised(namesAt(match, winners))} won${winners.includes(match.seat ?? -1) ? '!' : '.'}`;
  // At a larger table, the ranks do not say whose leaving ended the game.
  if (ranks.length > 2 || !forfeits[reason]) return outcome;
  return `${capitalised(namesAt(match, seatsRanked(2)))} ${forfeits[reason]}. ${outcome}`;
}

function describeRematch(match: Match): string | null {
  const { status, seat, rematchAsked, rematchId } = match;
  if (status !== 'finished' || seat === null || rematchId !== null) return null;
  if (rematchAsked.includes(seat)) return 'Rematch offered. Waiting for an answer…';
  const people = rematchAsked.filter((asker) => match.players[asker]?.kind !== 'bot');
  const offer = people.length > 0 ? `${capitalised(namesAt(match, people))} would like a rematch. ` : '';
  return `${offer}Type rematch or quit.`;
}
