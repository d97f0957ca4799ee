import { setTimeout as sleep } from 'node:timers/promises';
import type { Rules } from '@parlour/engine';
import type { Match, Room } from '@parlour/protocol';
import { pick, type Random } from '../../../engine/src/random.ts';
import type { Player } from './player.ts';
import { type Activity, describeFailure, isOver } from './table.ts';
import type { Witness } from './witness.ts';

export interface TournamentPlan {
  readonly rules: Rules;
  readonly format: NonNullable<Room['contest']>['format'];
  readonly turnSeconds: number;
}

const contestsPerRoom = 10;
const arenaMinutes = 1 / 60;
const longestThoughtMs = 20;

/** Players who hold contest after contest in a room. They learn of their tables only from its pushes. */
export class Tournament implements Activity {
  #room: Room | null = null;
  #roomChanged = (): void => {};
  #answers = 0;
  #closing = false;
  done = false;
  failure: string | null = null;

  constructor(
    private readonly plan: TournamentPlan,
    readonly players: readonly Player[],
    private readonly witness: Witness,
    private readonly random: Random,
  ) {}

  get name(): string {
    return `The ${this.plan.format} in room ${this.#room?.id}`;
  }

  async play(): Promise<void> {
    try {
      await Promise.race([this.#host(), ...this.players.map((player) => this.#attend(player))]);
    } catch (error) {
      this.failure = describeFailure(error);
    }
    this.done = true;
  }

  /** Some players have no table, so it counts the answers to any of them, beyond those that may be on their way. */
  watchProgress(): () => boolean {
    const before = this.#answers;
    return () => this.#answers > before + this.players.length / 2;
  }

  /** The contest is played out, with everyone resigning at their first turn. */
  close(): void {
    this.#closing = true;
  }

  async #host(): Promise<void> {
    const { rules, format, turnSeconds } = this.plan;
    const [{ client }, ...guests] = this.players as [Player, ...Player[]];
    client.on('room', (room) => {
      if (room.id === this.#room?.id) this.#room = room;
      this.#roomChanged();
    });
    while (!this.#closing) {
      this.#room = await client.call('room.create', {});
      const { id: roomId, code } = this.#room;
      await Promise.all(guests.map((guest) => guest.client.call('room.join', { code: code ?? '' })));
      for (let count = 1; count <= contestsPerRoom && !this.#closing; count++) {
        await client.call('room.play', { roomId, game: rules.id, format, turnSeconds, minutes: arenaMinutes });
        this.witness.began(roomId);
        while (this.#room.contestsPlayed < count) {
          await new Promise<void>((resolve) => {
            this.#roomChanged = resolve;
          });
        }
      }
      await client.call('room.close', { roomId });
      await Promise.all(this.players.map((player) => player.client.call('room.unwatch', { roomId })));
    }
  }

  async #attend(player: Player): Promise<never> {
    for (;;) {
      const match = await player.seesAny((seen) => isOver(seen) || seen.waitingFor.includes(seen.seat ?? -1));
      await (isOver(match) ? player.forget(match.id) : this.#takeTurn(player, match));
    }
  }

  async #takeTurn({ client }: Player, { id: matchId, turn, view, ...match }: Match): Promise<void> {
    await sleep(this.random(longestThoughtMs));
    if (this.#closing || this.random(10) === 0) {
      await client.call('match.resign', { matchId });
    } else {
      const seat = match.seat as number;
      const move = pick(this.plan.rules.legalMoves?.(view, seat) ?? [], this.random);
      await client.call('match.move', { matchId, turn, move });
      this.witness.acknowledged(matchId, { seat, turn, move });
    }
    this.#answers++;
  }
}
