import { type BotLevel, type Random, shuffle } from 'parlour/game';
import { bot } from './bot.ts';
import { nextPhase } from './phases.ts';
import { werewolf } from './rules.ts';
import type { Team } from './schemas.ts';
import { type State, type Tuned, tunables, winnerOf } from './state.ts';

/** As on the server. */
const movesInTurn = 5;

const tuning = Object.fromEntries(Object.entries(tunables).map(([key, tunable]) => [key, tunable.default]));

/** As on the server, the bots choose together from one state, and again after it has changed. */
function playTurn(begun: State, level: BotLevel, random: Random): State {
  let state = begun;
  const seats = werewolf.status(begun).mayMove ?? [];
  for (let wave = 0; wave < movesInTurn; wave++) {
    const seen = state;
    for (const seat of shuffle(seats, random)) {
      const move = bot.choose({ level, seat, view: werewolf.view(seen, seat), memory: null }, random);
      if (move === undefined) continue;
      const played = werewolf.play(state, seat, move, { at: 0, random });
      if ('illegal' in played) throw new Error(`A bot's move was refused: ${played.illegal}`);
      state = played.state;
      if (state.turn !== begun.turn) return state;
    }
    if (state === seen) break;
  }
  return nextPhase(state, random);
}

/** A whole game between bots of one level. */
export function simulate(seats: number, level: BotLevel, random: Random): { winner: Team; rounds: number } {
  const table = { seats, options: { timePercent: 100 }, tuning: tuning as Record<Tuned, number> };
  for (let state = werewolf.setup(table, { at: 0, random }); ; state = playTurn(state, level, random)) {
    const winner = winnerOf(state);
    if (winner) return { winner, rounds: state.round };
  }
}
