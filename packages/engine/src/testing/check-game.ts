import { checkMessage } from '@parlour/messages';
import type { Replay } from '../replay.ts';
import type { Rules } from '../rules.ts';
import { Finding, placeOf } from './finding.ts';
import { chooseTable, RandomPlayer } from './random-play.ts';
import { checkRecording, recordingOf } from './recordings.ts';
import { describeAction } from './script.ts';
import { type Failure, runTrial, shrink } from './shrink.ts';
import { Bench } from './trial.ts';
import { withTimeLimit } from './watcher.ts';

export interface CheckOptions {
  /** Equal seeds play equal matches. 0 by default. */
  readonly seed?: number;
  /** How many matches to play. By default, as many as fit in a few seconds' work. */
  readonly matches?: number;
  /** The folder of its recorded matches, which must still replay. */
  readonly recorded?: URL | string;
  /** How long one step may take before it counts as a loop. 10 by default. */
  readonly patienceSeconds?: number;
}

export interface CheckReport {
  readonly matches: number;
  readonly moves: number;
  /** The sizes of the tables that were played. */
  readonly seats: readonly number[];
  /** What is suspect, but may be meant. */
  readonly warnings: readonly string[];
}

/** A game that fails the conformance suite. The message has the reason and the moves that show it. */
export class GameCheckError extends Error {
  override readonly name = 'GameCheckError';
}

const usualMatches = { least: 6, most: 60 };
const usualPatienceSeconds = 10;
const usualWork = 400_000;
const endlessStepsShown = 12;

function checkMessages({ messages = {} }: Rules): void {
  for (const [language, texts] of Object.entries(messages)) {
    for (const [key, text] of Object.entries(texts)) {
      const english = messages.en?.[key];
      if (text === '' && english === '') continue;
      const problem = english === undefined ? 'It has no English' : checkMessage(text, english);
      if (problem) throw new Finding('message', `The message ${key} (${language}): ${problem}`);
    }
  }
}

function describeMatch({ finding, setup, actions }: Failure): string[] {
  const { seats = [], options, seed, substitute } = setup;
  const bots = seats.flatMap((kind, seat) => (kind === 'person' ? [] : `${kind} bot in seat ${seat}`));
  const table = [
    seats.length === 1 ? '1 seat' : `${seats.length} seats`,
    ...(finding.kind.startsWith('bot') ? bots : []),
    ...(substitute && actions.some(({ type }) => type !== 'move') ? ['bots for those who leave'] : []),
    `options ${JSON.stringify(options)}`,
    `seed ${seed}`,
  ].join(', ');
  const all = finding.attempt ? [...actions, finding.attempt] : actions;
  if (all.length === 0) return [`It shows before any moves, with ${table}.`];
  const shown = finding.kind === 'endless' ? all.slice(0, endlessStepsShown) : all;
  return [
    `The moves that show it, with ${table}:`,
    ...shown.map((action, index) => `${String(index + 1).padStart(4)}. ${describeAction(action)}`),
    ...(shown.length < all.length ? ['      and so on'] : []),
  ];
}

function errorFor({ id, version }: Rules, finding: Finding, match: readonly string[] = []): GameCheckError {
  const reason = `${id} (version ${version}) fails: ${finding.message}${finding.message.endsWith('?') ? '' : '.'}`;
  const place = placeOf(finding.cause);
  return new GameCheckError(
    [reason, ...(place ? [`  at ${place}`] : []), ...(match.length > 0 ? ['', ...match] : [])].join('\n'),
  );
}

function playMatches(bench: Bench, { seed = 0, matches }: CheckOptions): CheckReport {
  const { game } = bench;
  const player = new RandomPlayer(bench);
  const sizes: number[] = [];
  const goesOn = (played: number): boolean =>
    matches ? played < matches : played < usualMatches.least || (played < usualMatches.most && bench.work < usualWork);
  while (goesOn(sizes.length)) {
    const setup = chooseTable(game, sizes.length, seed);
    const failure = runTrial(bench, setup, (trial) => player.play(trial));
    if (failure) {
      const shortest = shrink(bench, failure, 4 * (matches ?? usualMatches.most));
      throw errorFor(game, shortest.finding, describeMatch(shortest));
    }
    sizes.push(setup.seats?.length ?? 0);
  }
  if (game.testing?.disguise && bench.disguises === 0)
    throw new Finding('disguise', 'testing.disguise never changes the state, so it can find no leak');
  if (player.moves === 0) throw new Finding('no move', 'No move was ever accepted. Give examples in testing.moves');
  const seats = [...new Set(sizes)].sort((a, b) => a - b);
  return { matches: sizes.length, moves: player.moves, seats, warnings: [...bench.warnings.values()] };
}

/** The conformance suite. It plays seeded random matches, and throws a GameCheckError if the game breaks a rule. */
export function checkGame(rules: Rules, options: CheckOptions = {}): CheckReport {
  const { recorded, patienceSeconds = usualPatienceSeconds } = options;
  const bench = new Bench(rules, Math.ceil(1000 * patienceSeconds));
  try {
    checkMessages(rules);
    const report = bench.watcher.watch(() => playMatches(bench, options));
    if (recorded) withTimeLimit(bench.patienceMs, () => checkRecording(rules, recordingOf(rules, recorded)));
    return report;
  } catch (error) {
    throw error instanceof Finding ? errorFor(rules, error) : error;
  }
}

/** A few whole matches of a game that has passed. */
export function playSamples(rules: Rules): Replay[] {
  const bench = new Bench(rules, 1000 * usualPatienceSeconds);
  const replays: Replay[] = [];
  for (const number of [0, 2, 4]) {
    const failure = runTrial(bench, chooseTable(rules, number, 0), (trial) => {
      new RandomPlayer(bench).play(trial);
      replays.push(trial.record());
    });
    if (failure) throw errorFor(rules, failure.finding, describeMatch(failure));
  }
  return replays;
}
