import { type Moment, type Played, type Rules, type Status, shuffle, type Table } from 'parlour/game';
import { bot } from './bot.ts';
import { goOnIfAllReady, leave, nextPhase } from './phases.ts';
import { schemas, type Vote, type WerewolfMove, type WerewolfOptions, type WerewolfView } from './schemas.ts';
import { type State, secondsOf, type Tuned, tunables, winnerOf } from './state.ts';
import { testing } from './testing.ts';
import { replayView, view } from './view.ts';
import { castOf, choiceOf, isDay, legalMoves, living, tableSizes, teamOf } from './village.ts';

/** A seat's choice replaces its earlier one, and comes last. */
function withChoice<Made extends Vote>(choices: readonly Made[], choice: Made): Made[] {
  return [...choices.filter(({ seat }) => seat !== choice.seat), choice];
}

export const werewolf: Rules<State, WerewolfMove, WerewolfView, WerewolfOptions, Tuned> = {
  id: 'werewolf',
  version: 1,
  seats: tableSizes,
  schemas,
  tunables,
  testing,
  bot,
  view,
  replayView,
  legalMoves,

  setup({ seats, options, tuning }: Table<WerewolfOptions, Tuned>, { random }: Moment): State {
    const roles = shuffle(castOf(seats), random);
    return {
      turn: 0,
      phase: 'intro',
      round: 1,
      roles,
      alive: roles.map(() => true),
      picks: [],
      votes: [],
      claims: [],
      ready: [],
      history: [],
      timePercent: options.timePercent,
      tuning,
    };
  },

  /** Nobody is ever awaited, since everyone would see who is slow to pick. */
  status(state: State): Status {
    const { turn, phase } = state;
    const teams = state.roles.map(teamOf);
    const winner = winnerOf(state);
    const standing = { turn, teams, scores: teams.map((team) => Number(team === winner)), waitingFor: [] };
    if (phase === 'over') return standing;
    return {
      ...standing,
      mayMove: phase === 'night' || isDay(state) ? living(state) : [],
      freeSince: phase === 'last-call' ? turn - 1 : turn,
      seconds: secondsOf(phase, state),
    };
  },

  play(state: State, seat: number, move: WerewolfMove, { random }: Moment): Played<State> {
    if ('pick' in move && state.phase !== 'night') return { illegal: 'not_night' };
    if (!('pick' in move) && !isDay(state)) return { illegal: 'not_day' };
    if ('ready' in move) {
      if (state.phase !== 'day') return { illegal: 'last_call' };
      const ready = living(state).filter((other) => (other === seat ? move.ready : state.ready.includes(other)));
      return { state: goOnIfAllReady({ ...state, ready }, random) };
    }

    const target = 'pick' in move ? move.pick : 'claim' in move ? move.claim : move.vote;
    if (target === seat) return { illegal: 'yourself' };
    if (target !== null && !state.alive[target]) return { illegal: 'not_alive' };
    if ('pick' in move) return { state: { ...state, picks: withChoice(state.picks, { seat, target: move.pick }) } };
    const voted = { ...state, votes: withChoice(state.votes, { seat, target }) };
    if ('vote' in move) return { state: voted };
    if (choiceOf(state.claims, seat)) return { illegal: 'claimed' };
    return { state: { ...voted, claims: [...state.claims, { seat, target: move.claim }] } };
  },

  timeout(state: State, _seats: readonly number[], { random }: Moment): State {
    return nextPhase(state, random);
  },

  drop(state: State, seats: readonly number[], { random }: Moment): State {
    return seats.reduce((sofar, seat) => leave(sofar, seat, random), state);
  },
};
