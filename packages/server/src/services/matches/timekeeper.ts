import { dueExpiry, type Input, type MatchState } from '@parlour/engine';
import type { ConstantReader } from '../../system/constants/constant.ts';
import type { Timing } from '../log/advancer.ts';
import type { Heartbeat, Stoppage } from '../operations/heartbeat.ts';
import { graceSeconds } from './constants.ts';
import type { Proposal } from './match.ts';

// A node that has not beaten for this long may itself be coming out of an outage.
const staleMs = 2000;

/** Finds the expiries and pauses that are due in a match. A stoppage enters its log when the match is next used. */
export class Timekeeper implements Timing<MatchState, Proposal> {
  constructor(
    private readonly heartbeat: Heartbeat,
    private readonly constants: ConstantReader,
  ) {}

  get stopped(): boolean {
    return this.heartbeat.stoppages.at(-1)?.endedAt === null;
  }

  /** Waits until all stoppages before the deadline are known, so that none causes a timeout. Null if they already are. */
  confirm(state: MatchState, now: number): Promise<void> | null {
    const needed = Math.max(now - staleMs, dueExpiry(state, now)?.at ?? 0);
    return this.heartbeat.confirmedAt >= needed ? null : this.heartbeat.confirm();
  }

  due(state: MatchState, now: number): Proposal | null {
    const input = this.dueInput(state, now);
    return input && { input };
  }

  /** The pause, resumption or expiry that must come before anything else. */
  private dueInput(state: MatchState, now: number): Input | null {
    if (state.endedAt !== null) return null;
    const stoppage = this.firstAfter(state.at);
    if (state.holds.includes(null)) {
      const covering = stoppage && stoppage.startedAt <= state.at ? stoppage : null;
      if (covering?.endedAt === null) return null;
      // This node may not have heard yet of the stoppage that another has paused the match for.
      if (!covering && this.heartbeat.confirmedAt < state.at) return null;
      const atLeastMs = state.status === 'playing' ? 1000 * this.constants.get(graceSeconds) : undefined;
      return { type: 'resume', at: covering?.endedAt ?? state.at, hold: null, atLeastMs };
    }
    if (stoppage && state.deadline !== null && stoppage.startedAt < state.deadline) {
      return { type: 'pause', at: Math.max(stoppage.startedAt, state.at), hold: null };
    }
    return dueExpiry(state, now);
  }

  /** The earliest stoppage that had not ended by this time. */
  private firstAfter(at: number): Stoppage | undefined {
    const { stoppages } = this.heartbeat;
    return stoppages[stoppages.findLastIndex(({ endedAt }) => endedAt !== null && endedAt <= at) + 1];
  }
}
