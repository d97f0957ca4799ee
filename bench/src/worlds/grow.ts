import {
  type Input,
  isRejection,
  type MatchState,
  mustAdvance,
  type Rules,
  replayViewOf,
  type Step,
  submit,
  unopened,
} from '@parlour/engine';
import { TestTable } from 'parlour/game/testing';
import type { EmpiresView } from '../../../games/empires/schemas.ts';
import { distance } from '../../../games/empires/space.ts';
import type { Database } from '../../../packages/server/src/db/database.ts';
import { makeEffects, makeRows } from '../../../packages/server/src/services/matches/records.ts';
import { newId } from '../../../packages/server/src/system/ids.ts';

export interface WorldPlan {
  readonly seed: number;
  /** They take the first seats, and bots the rest. */
  readonly playerIds: readonly string[];
  readonly ticks: number;
  /** An hour by default. */
  readonly tickSeconds?: number;
  /** When its next tick falls. */
  readonly dueAt: number;
  /** Orders that change little fill the log up to this many inputs. */
  readonly inputs?: number;
}

export const seats = 32;
const fleetsWanted = 300;
/** For this many ticks before the end, the fleets in flight are made up to `fleetsWanted`. */
const busyTicks = 8;

/** A world of Empires, played by the engine and stored as a node would store it. */
export class GrownWorld {
  readonly id = newId(Date.now());
  state: MatchState;

  private constructor(
    private readonly database: Database,
    readonly rules: Rules,
    seed: number,
    tickSeconds: number,
  ) {
    const options = { tickSeconds, lastTick: 5000 };
    this.state = unopened(new TestTable(rules, { options, seed }).match.terms);
  }

  static async grow(database: Database, rules: Rules, plan: WorldPlan): Promise<GrownWorld> {
    const { playerIds, ticks, tickSeconds = 3600, dueAt, inputs = 0 } = plan;
    const world = new GrownWorld(database, rules, plan.seed, tickSeconds);
    await world.open(playerIds, dueAt - 1000 * tickSeconds * (ticks + 1));
    for (let tick = 1; tick <= ticks; tick++) {
      await world.store(world.take({ type: 'expire', at: world.state.deadline ?? 0 }));
      await world.playPeople(playerIds.length);
      if (tick > ticks - busyTicks) await world.sendFleets();
      else await world.pad((inputs * tick) / (ticks - busyTicks));
    }
    return world;
  }

  get size(): { planets: number; fleets: number; kilobytes: number } {
    const { planets, fleets } = replayViewOf(this.rules, this.state) as EmpiresView;
    return { planets: planets.length, fleets: fleets.length, kilobytes: JSON.stringify(this.state.game).length / 1000 };
  }

  /** It is never due, so that only its copies tick. */
  private async open(playerIds: readonly string[], at: number): Promise<void> {
    const occupants = Array.from({ length: seats }, (_, seat) => {
      const player = playerIds[seat];
      return player ? { player } : ({ bot: 'medium' } as const);
    });
    const steps = this.take({ type: 'open', at, occupants });
    const { id, state } = this;
    const record = { id, terms: state.terms, occupants, createdAt: at, codes: [id], codeHoldMs: 0, listed: false };
    await this.database.call('matches.open', {
      matches: [{ ...record, status: 'playing', dueAt: null, inputs: makeRows(id, steps) }],
    });
    this.state = steps.at(-1)?.match ?? state;
  }

  private take(input: Input): Step[] {
    const steps = submit(this.rules, this.state, input);
    if (isRejection(steps)) throw new Error(`The world refused an input: ${JSON.stringify(steps)}`);
    return steps;
  }

  private async store(steps: readonly Step[]): Promise<void> {
    const after = steps.at(-1)?.match;
    if (!after) return;
    const rows = makeRows(this.id, steps);
    const { checkpoint } = makeEffects(this.rules, this.state, after, steps) ?? {};
    const effects = [{ matchId: this.id, checkpoint }];
    await this.database.call('matches.append', { firsts: rows.slice(0, 1), followers: rows.slice(1), effects });
    this.state = after;
  }

  /** Several moves in one commit, without the checks that each would have on its own. */
  private give(moves: readonly (readonly [seat: number, move: unknown])[]): Promise<void> {
    let match = this.state;
    const steps = moves.map(([seat, move]): Step => {
      const input = { type: 'move', at: match.at, seat, turn: match.turn, move } as const;
      match = mustAdvance(this.rules, match, input);
      return { input, match };
    });
    return this.store(steps);
  }

  private viewOf(seat: number): EmpiresView {
    return this.rules.view(this.state.game, seat) as EmpiresView;
  }

  /** Each person gives the orders that a bot would. */
  private async playPeople(count: number): Promise<void> {
    for (const seat of this.state.mayMove?.filter((each) => each < count) ?? []) {
      const move = this.rules.bot?.choose({ level: 'medium', seat, view: this.viewOf(seat), memory: null }, () => 0);
      if (move !== undefined) await this.give([[seat, move]]);
    }
  }

  /** Planets send one ship to each of their nearest neighbours. */
  private async sendFleets(): Promise<void> {
    for (let nearest = 1; nearest <= 6; nearest++) {
      for (const seat of this.state.mayMove ?? []) {
        if (this.size.fleets >= fleetsWanted) return;
        const { planets, tuning } = this.viewOf(seat);
        const orders = planets.flatMap((from) => {
          if (from.owner !== seat || !from.ships) return [];
          const to = planets.toSorted((a, b) => distance(from, a) - distance(from, b))[nearest];
          return to && distance(from, to) <= tuning.range ? { send: { from: from.id, to: to.id, ships: 1 } } : [];
        });
        if (orders.length > 0) await this.give([[seat, { orders }]]);
      }
    }
  }

  private async pad(inputs: number): Promise<void> {
    const seat = this.state.mayMove?.[0] ?? 0;
    while (this.state.seq < inputs) await this.give(Array(250).fill([seat, { research: 'industry' }]));
  }
}
