// How one step of a round leads to the next.
import { type Random, shuffle } from 'parlour/game';
import { dealBallots } from './ballots.ts';
import type { Prompt } from './schemas.ts';
import { factorOf, type Round, type State, sheetsInPlay } from './state.ts';

export function newRound(prompt: Prompt, turn: number, seats: number, left: readonly number[]): Round {
  const playing = [...Array(seats).keys()].filter((seat) => !left.includes(seat));
  const sheets = playing.map((seat) => ({ seat, answer: null, ballot: [], vote: null }));
  return { ...prompt, seats, turn, sheets, entries: [], results: [], shown: 0 };
}

function closeWriting(state: State, random: Random): State {
  // From here on a leaver's answer stays, since taking it away would tell whose it was.
  const sheets = sheetsInPlay(state);
  const written = sheets.flatMap(({ seat, answer }) => (answer === null ? [] : { seat, text: answer }));
  const entries = shuffle(written, random).map((entry, place) => ({
    ...entry,
    id: `r${state.past.length + 1}a${place}`,
  }));
  const closed = { ...state, round: { ...state.round, sheets, entries } };
  return state.review && entries.length > 0 ? { ...closed, step: 'review' } : openVoting(closed, random);
}

function openVoting(state: State, random: Random): State {
  const { round } = state;
  // There is nothing to choose between.
  if (round.entries.length < 2) return closeVoting(state);
  const seatsOf = (list: readonly { seat: number }[]): number[] => list.map(({ seat }) => seat);
  const ballots = dealBallots(seatsOf(round.entries), seatsOf(round.sheets), random);
  const sheets = round.sheets.map((sheet, index) => ({
    ...sheet,
    ballot: (ballots[index] ?? []).flatMap((place) => round.entries[place]?.id ?? []),
  }));
  return { ...state, step: 'voting', round: { ...round, sheets } };
}

function closeVoting(state: State): State {
  const { round, tuning } = state;
  const results = round.entries.map((entry) => {
    const voters = round.sheets.filter(({ vote }) => vote === entry.id).map(({ seat }) => seat);
    return { ...entry, voters, votes: voters.length, points: voters.length * tuning.votePoints * factorOf(state) };
  });
  return revealNext({ ...state, round: { ...round, results: results.sort((one, other) => one.votes - other.votes) } });
}

function revealNext(state: State): State {
  const { round, scores, prompts, tuning } = state;
  const next = round.results[round.shown];
  if (!next) return { ...state, step: prompts.length > 0 ? 'scores' : 'highlights' };
  return {
    ...state,
    step: round.results.length - round.shown > tuning.spotlights ? 'roll-call' : 'spotlight',
    round: { ...round, shown: round.shown + 1 },
    scores: scores.map((score, seat) => (seat === next.seat ? score + next.points : score)),
  };
}

function nextRound(state: State): State {
  const [prompt, ...prompts] = state.prompts;
  if (!prompt) return { ...state, step: 'over' };
  const round = newRound(prompt, state.turn, state.scores.length, state.left);
  return { ...state, step: 'writing', past: [...state.past, state.round], round, prompts };
}

export function nextStep(before: State, random: Random): State {
  const state = { ...before, turn: before.turn + 1 };
  switch (state.step) {
    case 'writing':
      return closeWriting(state, random);
    case 'review':
      return openVoting(state, random);
    case 'voting':
      return closeVoting(state);
    case 'roll-call':
    case 'spotlight':
      return revealNext(state);
    default:
      return nextRound(state);
  }
}
