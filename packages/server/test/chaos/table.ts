import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { botLevels, type Rules } from '@parlour/engine';
import type { Match } from '@parlour/protocol';
import { CommandError } from '@parlour/protocol/client';
import { pick, type Random } from '../../../engine/src/random.ts';
import { guessMoves } from '../../../engine/src/testing/samples.ts';
import type { Player } from './player.ts';
import type { Witness } from './witness.ts';

export interface TablePlan {
  readonly rules: Rules;
  readonly people: number;
  readonly bots: number;
  readonly turnSeconds: number | null;
  readonly rated: boolean;
  readonly options?: Record<string, unknown>;
}

/** Players resign after some number of turns up to this: a game may have no end, and some should pass a checkpoint. */
const mostTurns = 700;
const longestThoughtMs = 10;

export function isOver({ status }: Match): boolean {
  return status === 'finished' || status === 'abandoned';
}

export function describeFailure(error: unknown): string {
  return error instanceof CommandError ? `${error.code}: ${error.message}` : String(error);
}

/** Players who go on playing together until they are told to close. */
export interface Activity {
  readonly name: string;
  readonly players: readonly Player[];
  readonly done: boolean;
  /** Why it ended before it was asked to. */
  readonly failure: string | null;
  play(): Promise<void>;
  /** Gives a check of whether play has gone on since now. */
  watchProgress(): () => boolean;
  close(): void;
}

/** Players who play one game, match after match, with random legal moves. */
export class Table implements Activity {
  readonly plan: TablePlan;
  readonly players: readonly Player[];
  protected readonly random: Random;
  protected closing = false;
  readonly #witness: Witness;
  /** By player: how often they have got on with the game. */
  readonly #steps: Map<Player, number>;
  matchId: string | null = null;
  done = false;
  failure: string | null = null;

  constructor(plan: TablePlan, players: readonly Player[], witness: Witness, random: Random) {
    this.plan = plan;
    this.players = players;
    this.#witness = witness;
    this.random = random;
    this.#steps = new Map(players.map((player) => [player, 0]));
  }

  get name(): string {
    return `The ${this.plan.rules.id} table at match ${this.matchId}`;
  }

  async play(): Promise<void> {
    try {
      while (!this.closing) await this.playSeries();
    } catch (error) {
      this.failure = describeFailure(error);
    }
    this.done = true;
  }

  /** Every player must have played. Twice, since one answer may be on its way already. */
  watchProgress(): () => boolean {
    const before = new Map(this.#steps);
    return () => [...this.#steps].every(([player, count]) => count >= (before.get(player) ?? 0) + 2);
  }

  /** The players resign at their next turn. */
  close(): void {
    this.closing = true;
  }

  protected countStep(player: Player): void {
    this.#steps.set(player, (this.#steps.get(player) ?? 0) + 1);
  }

  protected async playSeries(): Promise<void> {
    let matchId: string | null = await this.open();
    while (matchId !== null) {
      const id: string = matchId;
      const lastTurn = this.random(mostTurns);
      this.matchId = id;
      await Promise.all(this.players.map((player) => this.#playSeat(player, id, lastTurn)));
      matchId = !this.closing && this.random(3) > 0 ? await this.#rematch(id) : null;
      await Promise.all(this.players.map((player) => player.forget(id)));
    }
  }

  protected async open(): Promise<string> {
    const { rules, people, bots, turnSeconds, rated, options } = this.plan;
    const [host, ...guests] = this.players as [Player, ...Player[]];
    const levels = Array.from({ length: bots }, () => pick(botLevels, this.random));
    const table = { game: rules.id, seats: people + bots, bots: levels, turnSeconds, rated, options };
    const { id, code } = await host.client.call('match.create', table);
    await Promise.all(guests.map(({ client }) => client.call('match.join', { code: code ?? '' })));
    return id;
  }

  async #playSeat(player: Player, matchId: string, lastTurn: number): Promise<void> {
    for (;;) {
      const match = await player.sees(matchId, (seen) => isOver(seen) || seen.waitingFor.includes(seen.seat ?? -1));
      if (isOver(match)) return;
      await sleep(this.random(longestThoughtMs));
      try {
        if (this.closing || match.turn > lastTurn) await player.client.call('match.resign', { matchId });
        else await this.move(player, match);
        this.countStep(player);
      } catch (error) {
        // Another player has resigned meanwhile. Any other refusal of an honest player is a failure.
        if (!(error instanceof CommandError && error.code === 'match_over')) throw error;
        await player.sees(matchId, isOver);
      }
    }
  }

  protected async move({ client }: Player, { id: matchId, turn, view, ...match }: Match): Promise<void> {
    const { rules } = this.plan;
    const seat = match.seat as number;
    const moves = rules.legalMoves?.(view, seat) ?? guessMoves(rules, view, seat, this.random);
    if (moves.length === 0) return;
    const move = pick(moves, this.random);
    // Without an id, a free move that equals an earlier one of its turn counts as that one sent again.
    const requestId = rules.timeout && randomUUID();
    await client.call('match.move', { matchId, turn, move, requestId });
    this.#witness.acknowledged(matchId, { seat, turn, move });
  }

  async #rematch(matchId: string): Promise<string | null> {
    const nextIds = await Promise.all(
      this.players.map(async (player) => {
        await player.client.call('match.rematch', { matchId });
        const { rematchId } = await player.sees(matchId, (seen) => seen.rematchId !== null);
        return (await player.sees(rematchId as string)).id;
      }),
    );
    return nextIds[0] ?? null;
  }
}
