import { dueExpiry, type Input, type MatchState, RulesFault } from '@parlour/engine';
import type { ConstantReader } from '../../system/constants/constant.ts';
import type { Logger } from '../../system/logger/logger.ts';
import type { Timing } from '../log/advancer.ts';
import type { Heartbeat, Stoppage } from '../operations/heartbeat.ts';
import { graceSeconds } from './constants.ts';
import type { Proposal } from './match.ts';
import { rulesKey } from './missing-rules.ts';

/** A time in which a match's clock does not run: a stoppage, or an absence of its game. */
type Stop = Pick<Stoppage, 'startedAt' | 'endedAt'>;

// A node that has not beaten for this long may itself be coming out of an outage.
const staleMs = 2000;

/** Finds the expiries and pauses that are due in a match. A stoppage enters its log when the match is next used. */
export class Timekeeper implements Timing<MatchState, Proposal> {
  private readonly faults = new WeakMap<MatchState, RulesFault>();

  constructor(
    private readonly heartbeat: Heartbeat,
    private readonly constants: ConstantReader,
    private readonly logger: Logger,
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

  /** An expiry whose rules throw is tried again at every read, so it is logged only the first time. */
  excuse(match: string, state: MatchState, err: unknown): boolean {
    if (!(err instanceof RulesFault)) return false;
    if (!this.faults.has(state)) this.logger.error({ err, match }, 'A match is stuck at its deadline');
    this.faults.set(state, err);
    return true;
  }

  /** Why a match cannot get past its deadline, if it cannot. */
  faultOf(state: MatchState): RulesFault | undefined {
    return this.faults.get(state);
  }

  /** The pause, resumption or expiry that must come before anything else. */
  private dueInput(state: MatchState, now: number): Input | null {
    if (state.endedAt !== null) return null;
    const stoppage = this.nextStop(state);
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

  /** The earliest that had not ended by the match's last input. Two that overlap enter its log one after the other. */
  private nextStop({ at, terms }: MatchState): Stop | undefined {
    const stoppage = endingAfter(this.heartbeat.stoppages, at)[0];
    const absence = endingAfter(this.heartbeat.absences, at).find(
      ({ rules }) => rules === rulesKey(terms.game, terms.version),
    );
    return absence && absence.startedAt < (stoppage?.startedAt ?? Infinity) ? absence : stoppage;
  }
}

function endingAfter<Kind extends Stop>(stops: readonly Kind[], at: number): Kind[] {
  return stops.slice(stops.findLastIndex(({ endedAt }) => endedAt !== null && endedAt <= at) + 1);
}
