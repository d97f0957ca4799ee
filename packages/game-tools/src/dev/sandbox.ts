import {
  type BotLevel,
  canMove,
  chooseMove,
  describeProblems,
  forfeitOf,
  type MatchState,
  makeCatalogue,
  movesOf,
  parseOptions,
  type Rules,
} from '@parlour/engine';
import { type Action, describeAction, guessMoves, makeRandom, shuffle } from '@parlour/engine/tools';

import type { Command, Position, Problem, Setup, Snapshot } from './protocol.ts';
import { patiently, problemOf, Timeline } from './timeline.ts';

const maxSteps = 10_000;
const botPaceMs = 600;
const maxGuesses = 20;

export const keyOf = ({ id, version }: Rules): string => `${id}@${version}`;

/** A bot has one chance to move in a turn, unless only free moves can bring the turn to an end. */
function chanceOf({ turn, seq, waitingFor, seconds }: MatchState, seat: number): string {
  return waitingFor.length === 0 && seconds === undefined ? `step ${seq}` : `${turn} ${waitingFor.includes(seat)}`;
}

/** One match that an author plays from every seat. Its actions outlive the rules, which may be replaced at any time. */
export class Sandbox {
  private games: readonly Rules[] = [];
  private setup: Setup | null = null;
  private bots: readonly (BotLevel | null)[] = [];
  private actions: Action[] = [];
  private timeline: Timeline | null = null;
  /** The step that the author has gone to. The rules may not reach it for now. */
  private wanted = 0;
  private paused = false;
  /** What the last command or bot made the rules throw. Bots and timers wait until it is dealt with. */
  private thrown: Problem | null = null;
  /** The time spent at this step, up to `countedAt`. */
  private spentMs = 0;
  private countedAt: number;
  /** The last chance that each bot has had. */
  private readonly chances = new Map<number, string>();

  constructor(private readonly clock: () => number) {
    this.countedAt = clock();
  }

  private get step(): number {
    return Math.max(0, Math.min(this.wanted, (this.timeline?.matches.length ?? 0) - 1));
  }

  private get match(): MatchState | undefined {
    return this.timeline?.matches[this.step];
  }

  /** Nothing moves by itself in the past, or it would replace the steps that follow. */
  private get isRunning(): boolean {
    return !this.paused && !this.thrown && this.step === this.actions.length && this.match?.status === 'playing';
  }

  /** Replays the same actions under these rules. */
  load(games: readonly Rules[]): void {
    this.count();
    this.games = games;
    const { current } = makeCatalogue(games);
    const rules = games.find((game) => keyOf(game) === this.setup?.game) ?? (current[0] as Rules);
    const { seats = Math.max(2, rules.seats.min), options, seed = 1 } = this.setup ?? {};
    const allowed = Math.min(Math.max(seats, rules.seats.min), rules.seats.max);
    this.setup = { game: keyOf(rules), seats: allowed, options, seed };
    this.replay();
  }

  /** Gives the reason if nothing was done. */
  run(command: Command): string | null {
    this.count();
    this.thrown = null;
    try {
      return this.obey(command);
    } catch (error) {
      const title = command.type === 'move' ? `The move ${JSON.stringify(command.move)} fails` : 'The rules fail';
      this.thrown = problemOf(title, error);
      return this.thrown.text;
    }
  }

  /** Lets a bot move or a timer run out, if one is due. Gives whether anything has changed. */
  tick(): boolean {
    this.count();
    const { match } = this;
    if (!match || !this.isRunning) return false;
    const msLeft = match.seconds === undefined ? Infinity : (match.deadline ?? Infinity) - match.at - this.spentMs;
    const movers = [...match.waitingFor, ...(match.mayMove ?? [])];
    const due = movers.filter((seat) => this.bots[seat] && this.chances.get(seat) !== chanceOf(match, seat));
    const seat = due[match.seq % due.length];
    // A crowd of bots shares one pause, and leaves itself time to move before the timer runs out.
    if (seat !== undefined && this.spentMs >= Math.min(botPaceMs, msLeft) / due.length) {
      this.chances.set(seat, chanceOf(match, seat));
      const refused = this.run({ type: 'suggest', seat });
      if (refused && match.seconds === undefined && match.waitingFor.includes(seat))
        this.thrown ??= { title: `The bot in seat ${seat} cannot move`, text: refused };
      return true;
    }
    if (msLeft > 0) return false;
    const refused = this.run({ type: 'expire' });
    if (refused) this.thrown ??= { title: 'The timer cannot run out', text: refused };
    return true;
  }

  snapshot(): Omit<Snapshot, 'path' | 'loads' | 'games'> {
    this.count();
    const { setup, bots, paused, step, timeline } = this;
    const problems = [this.thrown, timeline?.problem].flatMap((problem) => problem ?? []);
    let position: Position | null = null;
    try {
      // Through JSON here, where what cannot be sent is shown as the game's problem.
      position = patiently(() => JSON.parse(JSON.stringify(this.position())));
    } catch (error) {
      problems.push(problemOf('This position cannot be shown', error));
    }
    const log = this.actions.map((action) => ({
      seat: 'seat' in action ? action.seat : null,
      text: describeAction(action).slice(0, 300),
    }));
    const applied = Math.max(0, (timeline?.matches.length ?? 0) - 1);
    return { setup, bots, paused, log, step, applied, position, problems };
  }

  private obey(command: Command): string | null {
    switch (command.type) {
      case 'move':
        if (command.turn !== this.match?.turn) return 'the turn has changed';
        return this.act({ type: 'move', seat: command.seat, move: command.move, afterMs: Math.round(this.spentMs) });
      case 'resign':
      case 'join':
      case 'expire':
        return this.act(command);
      case 'suggest':
        return this.suggest(command.seat);
      case 'go':
        this.goTo(command.step);
        return null;
      case 'cut':
        this.actions = this.actions.slice(0, this.step);
        this.goTo(this.step);
        break;
      case 'pause':
        this.paused = command.paused;
        return null;
      case 'bots':
        this.bots = command.bots;
        break;
      case 'start':
        return this.start(command);
    }
    this.replay();
    return null;
  }

  private start({ game, seats, options, seed }: Setup): string | null {
    const rules = this.games.find((other) => keyOf(other) === game);
    if (!rules) return `there is no game ${game}`;
    const { min, max } = rules.seats;
    if (seats < min || seats > max) return `it takes from ${min} to ${max} seats`;
    const parsed = parseOptions(rules, options);
    if ('problems' in parsed) return describeProblems(parsed.problems);
    this.setup = { game, seats, options, seed };
    this.actions = [];
    this.goTo(0);
    this.replay();
    return null;
  }

  private act(action: Action): string | null {
    const { step, timeline } = this;
    if (step >= maxSteps) return `a match here has at most ${maxSteps} steps`;
    const refused = timeline ? patiently(() => timeline.branch(step, action)) : 'no game has loaded';
    if (refused !== null) return refused;
    this.actions.splice(step, Infinity, action);
    this.wanted = step + 1;
    this.spentMs = 0;
    return null;
  }

  /** Plays a bot's move, or else an example, so that even a game of free text can be filled with bots. */
  private suggest(seat: number): string | null {
    const { match, timeline } = this;
    if (!match || !timeline || !canMove(match, seat)) return 'that seat cannot move now';
    const { rules } = timeline;
    const random = makeRandom(match.terms.seed, `dev:${match.seq}:${seat}`);
    const moves = patiently(() => {
      const view = rules.view(match.game, seat);
      const sight = { level: this.bots[seat] ?? 'easy', seat, view, memory: match.botMemories[seat] ?? null };
      const choice = chooseMove(rules, sight, random, { at: match.at, now: this.clock });
      if (choice || movesOf(rules, match, seat) !== null) return choice ? [choice.move] : [];
      return shuffle(Array.from({ length: maxGuesses }, () => guessMoves(rules, view, seat, random)).flat(), random);
    });
    let refused: string | null = null;
    for (const move of moves) {
      refused = this.act({ type: 'move', seat, move, afterMs: Math.round(this.spentMs) });
      if (refused === null) return null;
    }
    return refused === null ? 'it finds no move' : `${JSON.stringify(moves.at(-1))} is refused: ${refused}`;
  }

  private goTo(step: number): void {
    this.wanted = Math.min(step, this.actions.length);
    this.spentMs = 0;
    this.chances.clear();
  }

  private replay(): void {
    const rules = this.games.find((game) => keyOf(game) === this.setup?.game);
    this.thrown = null;
    this.chances.clear();
    if (rules && this.setup) this.timeline = new Timeline(rules, this.setup, this.bots, this.actions);
  }

  private count(): void {
    const now = this.clock();
    if (this.isRunning) this.spentMs += now - this.countedAt;
    this.countedAt = now;
  }

  private position(): Position | null {
    const { match, timeline, isRunning } = this;
    if (!match || !timeline) return null;
    const { rules } = timeline;
    const { game, turn, waitingFor, mayMove = [], seconds = null, result } = match;
    const sights = [null, ...match.occupants.keys()].map((seat) => ({
      seat,
      view: rules.view(game, seat),
      moves: movesOf(rules, match, seat),
      hasLeft: seat !== null && forfeitOf(match, seat) !== undefined,
    }));
    return {
      ...{ turn, waitingFor, mayMove, seconds, result, sights, isRunning },
      state: game,
      options: match.terms.options,
      scores: result?.scores ?? rules.status(game).scores,
      deadline: seconds === null ? null : match.deadline,
      now: match.at + Math.round(this.spentMs),
      over: match.status !== 'playing',
    };
  }
}
