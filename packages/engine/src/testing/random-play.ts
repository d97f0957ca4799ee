import { botOf, botSight, forfeitOf, isRejection, personOf } from '../match.ts';
import { makeRandom, pick, type Random, shuffle } from '../random.ts';
import { type BotLevel, botLevelsOf, type Rules } from '../rules.ts';
import { parseOptions } from '../schemas.ts';
import { chooseMove } from '../search/choose.ts';
import { Finding } from './finding.ts';
import { guessMoves, samplesOf } from './samples.ts';
import { type Action, describeRejection } from './script.ts';
import type { TableSetup } from './table.ts';
import type { Bench, Trial } from './trial.ts';

/** Once a match has cost this much, only every so many of its positions are examined. */
const workPerMatch = 40_000;
const examineEvery = 40;
const endlessSteps = 120;
const maxSteps = 5000;
const maxStepsPerSeat = 100;
/** How often to ask for examples before a seat is taken to have no move. */
const maxGuesses = 200;

/** The table for a match. Successive numbers vary its size, options and bots. */
export function chooseTable(rules: Rules, number: number, seed: number): TableSetup {
  const random = makeRandom(String(seed + number), 'table');
  const { min, max } = rules.seats;
  const small = min + random(Math.min(max - min, 5) + 1);
  const count = [min, min, Math.min(min + 1, max), small, small, max][number] ?? small;
  const levels = number % 2 === 1 ? botLevelsOf(rules) : [];
  const seats = Array.from({ length: count }, (_, seat) =>
    levels.length > 0 && seat > 0 && (count === 2 || random(3) > 0) ? pick(levels, random) : ('person' as const),
  );
  const usual = 'value' in parseOptions(rules) ? [{}] : [];
  // Options made from the schema may ask for a game of any length, so they wait until the usual ones have been tried.
  const tried =
    rules.testing?.options ??
    (number % 4 === 3 || usual.length === 0 ? samplesOf(rules.schemas?.options, 8, random) : []);
  const options = tried[number % tried.length] ?? usual[0];
  if (options === undefined) throw new Finding('options', 'Its options have no defaults. List some in testing.options');
  const substitute = levels.length > 0 && number % 3 === 0 ? 'easy' : undefined;
  return { seats, options, substitute, seed: seed + number, turnSeconds: 600, idleSeconds: 10 ** 9 };
}

/** Plays matches at random: some calmly, and some with time-outs, latecomers and people who leave. */
export class RandomPlayer {
  moves = 0;
  /** How many more moves each level of bot may think about. After that its seat plays at random. */
  private readonly thoughts: Record<BotLevel, number> = { easy: 500, medium: 20, hard: 5 };

  private isEndless: boolean;
  /** It has made moves up from the schema, which may never hit on the word that wins. */
  private isBlind = false;

  constructor(private readonly bench: Bench) {
    this.isEndless = bench.game.testing?.endless ?? false;
  }

  /** Plays to the end, or until the match has `limit` actions. */
  play(trial: Trial, limit = Infinity): void {
    const { bench } = this;
    const random = makeRandom(trial.match.terms.seed, 'play');
    const isRough = (trial.setup.seed ?? 0) % 3 === 2;
    const lastWork = bench.work + workPerMatch;
    const steps = Math.min(limit, this.isEndless ? endlessSteps : Infinity);
    trial.guard(() => trial.inspect());
    let step = 0;
    const goesOn = (): boolean => trial.match.status === 'playing' && step < steps;
    while (goesOn()) {
      if (step > maxSteps + maxStepsPerSeat * trial.match.occupants.length) {
        this.giveUp(trial, step);
        return;
      }
      const isEarly = bench.work < lastWork;
      // A time limit starts a thread, so several steps share one.
      trial.guard(() => {
        for (let left = isEarly ? 4 : examineEvery; left > 0 && goesOn(); left--, step++) {
          const carefully = isEarly || left === 1;
          const mishap = isRough && isEarly ? this.chooseMishap(trial, random) : null;
          if (!mishap || trial.perform(mishap, carefully) !== null) this.step(trial, random, isEarly, carefully);
          if (carefully || !goesOn()) trial.inspect();
        }
      });
    }
    if (trial.match.status === 'playing' && steps < limit) trial.guard(() => this.leave(trial));
    trial.review();
  }

  private giveUp({ rules, setup }: Trial, steps: number): void {
    // Options that nobody chose may well ask for a game this long.
    if (!rules.testing?.options && JSON.stringify(setup.options) !== '{}') return;
    if (!this.isBlind) {
      const advice = 'If that is by design, set testing.endless';
      throw new Finding('endless', `The game never ends: it goes on after ${steps} random steps. ${advice}`);
    }
    this.isEndless = true;
    this.bench.warnings.set('endless', 'Moves made from its schema do not end it. Give better ones in testing.moves');
  }

  private leave(trial: Trial): void {
    for (const seat of trial.match.occupants.keys()) trial.perform({ type: 'resign', seat }, true);
  }

  private chooseMishap({ rules, match }: Trial, random: Random): Action | null {
    const people = [...match.occupants.keys()].filter((seat) => personOf(match, seat) && !forfeitOf(match, seat));
    if (rules.join && random(6) === 0 && match.occupants.length < 12) return { type: 'join' };
    if (rules.vacation && people.length > 0 && random(6) === 0) {
      const seat = pick(people, random);
      return { type: 'vacation', seat, isAway: !match.away?.includes(seat) };
    }
    if (match.seconds !== undefined && random(4) === 0) return { type: 'expire' };
    if (random(match.occupants.length > 2 && rules.drop ? 10 : 60) !== 0) return null;
    if (match.anyMove && match.waitingFor.length > 0 && random(3) === 0) return { type: 'expire' };
    return people.length > 0 ? { type: 'resign', seat: pick(people, random) } : null;
  }

  private step(trial: Trial, random: Random, isEarly: boolean, carefully: boolean): void {
    const { waitingFor, mayMove = [], seconds } = trial.match;
    const isTimed = seconds !== undefined;
    const waits = isTimed && waitingFor.length === 0 && random(isEarly ? 2 + 2 * mayMove.length : 2) === 0;
    const groups = random(3) === 0 ? [mayMove, waitingFor] : [waitingFor, mayMove];
    for (const seat of waits ? [] : groups.flatMap((seats) => shuffle(seats, random))) {
      for (const move of this.movesFor(trial, seat, random)) {
        const afterMs = random(Math.ceil(Math.min(3000, (1000 * (seconds ?? 30)) / 10)) + 1);
        if (trial.perform({ type: 'move', seat, move, afterMs }, carefully) !== null) continue;
        this.moves++;
        return;
      }
    }
    if (isTimed) return void trial.perform({ type: 'expire' }, carefully);
    trial.inspect();
    const seat = waitingFor[0] ?? mayMove[0];
    throw new Finding(
      'no move',
      `No move was found that seat ${seat} can play. Either the game is stuck, or it needs examples in testing.moves`,
    );
  }

  /** The moves to try for a seat, in order, until one is accepted. */
  private *movesFor(trial: Trial, seat: number, random: Random): Generator<unknown> {
    const { rules, match } = trial;
    const level = botOf(match, seat);
    if (level !== null && (this.bench.game.bot?.instant || this.thoughts[level]-- > 0))
      yield* this.askBot(trial, seat, random);
    const view = rules.view(match.game, seat);
    const listed = rules.legalMoves?.(view, seat);
    if (listed) return yield* listed.length > 0 ? [pick(listed, random)] : [];
    this.isBlind = !rules.testing?.moves;
    const guesses = match.seconds === undefined ? maxGuesses : 5;
    for (let guess = 0; guess < guesses; guess++) yield* shuffle(guessMoves(rules, view, seat, random), random);
    const choice = rules.bot?.choose({ level: 'easy', seat, view, memory: match.botMemories[seat] ?? null }, random);
    if (choice !== undefined) yield choice;
  }

  private askBot(trial: Trial, seat: number, random: Random): unknown[] {
    const { rules, match } = trial;
    const sight = botSight(rules, match, seat);
    if (rules.legalMoves?.(sight.view, seat)?.length === 0) return [];
    // `choose` stands in for `deeper`, so both are tried.
    const isHurried = rules.bot?.deeper !== undefined && random(2) === 0;
    const share = sight.level === 'hard' ? 0.001 : 0.03;
    const choice = chooseMove(rules, sight, random, { at: match.at, share: isHurried ? 0 : share });
    if (choice === null) {
      if (rules.bot && match.waitingFor.includes(seat) && match.seconds === undefined)
        throw new Finding('bot', `The ${sight.level} bot has no move for seat ${seat}, which is awaited`);
      return [];
    }
    return trial.attempt(seat, choice.move, (outcome) => {
      if (!isRejection(outcome)) return [choice.move];
      throw new Finding('bot', `The ${sight.level} bot's move is refused: ${describeRejection(outcome)}`);
    });
  }
}
