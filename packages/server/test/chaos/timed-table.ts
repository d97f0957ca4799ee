import type { Match } from '@parlour/protocol';
import { CommandError } from '@parlour/protocol/client';
import type { Player } from './player.ts';
import { isOver, Table } from './table.ts';

/** What a move can meet when it is a guess, or crosses a timer or another player's move. */
const crossings = new Set(['illegal_move', 'stale_turn', 'not_your_turn', 'match_over']);

function forgive(error: unknown): void {
  if (!(error instanceof CommandError && crossings.has(error.code))) throw error;
}

/** Players of a game that keeps its own time. Some have nothing to do for long, so seeing it go on counts as play. */
export class TimedTable extends Table {
  protected override async playSeries(): Promise<void> {
    const matchId = await this.open();
    this.matchId = matchId;
    await Promise.all(this.players.map((player) => this.#follow(player, matchId)));
    await Promise.all(this.players.map((player) => player.forget(matchId)));
  }

  async #follow(player: Player, matchId: string): Promise<void> {
    let movedIn: number | null = null;
    for (let seq = -1; ; ) {
      const match: Match = await player.sees(matchId, (seen) => seen.seq > seq && seen.status !== 'waiting');
      seq = match.seq;
      this.countStep(player);
      if (isOver(match)) return;
      const seat = match.seat as number;
      if (this.closing) {
        await player.client.call('match.resign', { matchId }).catch(forgive);
      } else if (match.waitingFor.includes(seat) || (match.mayMove?.includes(seat) && movedIn !== match.turn)) {
        movedIn = match.turn;
        await this.move(player, match).catch(forgive);
      }
    }
  }
}
