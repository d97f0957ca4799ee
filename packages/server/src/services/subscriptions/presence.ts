import { type MatchState, playerOf } from '@parlour/engine';
import type { Push } from '@parlour/protocol';
import type { Bus } from '../../system/bus/bus.ts';
import type { Cancel, Clock } from '../../system/clock/clock.ts';
import type { Listener, Subscription } from '../log/subscriptions.ts';
import { type LiveMatch, playersIn } from '../matches/match.ts';
import type { Heartbeat } from '../operations/heartbeat.ts';

/** Who has a match open on one node. It travels as a hint, and each replaces the last. */
interface Report {
  readonly node: string;
  /** Makes each hint differ, or the bus would drop a repeated one as a duplicate. */
  readonly stamp: number;
  readonly seated: readonly string[];
  readonly spectators: number;
  /** Asks the other nodes for their reports. */
  readonly asks: boolean;
}

// Telling a crowd of each arrival would cost the square of its size.
const crowd = 20;
const crowdIntervalMs = 1000;

/** Tells a match's subscribers who else is there, on any node. A player with two tabs is there until both have closed. */
export class PresenceListener implements Listener<LiveMatch> {
  private readonly topic: string;
  private readonly unsubscribe: Cancel;
  private readonly elsewhere = new Map<string, Report>();
  private cancel: Cancel | null = null;
  private toSend: 'nothing' | 'report' | 'report and ask' = 'report and ask';

  constructor(
    private readonly subscription: Subscription<LiveMatch>,
    private readonly heartbeat: Heartbeat,
    private readonly bus: Bus,
    private readonly clock: Clock,
  ) {
    this.topic = `presence:${subscription.log.id}`;
    this.unsubscribe = bus.subscribe(this.topic, {
      onHint: (hint) => this.hear(JSON.parse(hint)),
      onGap: () => this.startOver(),
    });
  }

  peersChanged(): void {
    if (this.toSend === 'nothing') this.toSend = 'report';
    this.schedule();
  }

  changed(before: MatchState): void {
    if (before.occupants !== this.subscription.log.state.occupants) this.peersChanged();
  }

  nodesChanged(): void {
    for (const node of this.elsewhere.keys()) if (!this.heartbeat.nodeIds.includes(node)) this.elsewhere.delete(node);
    // A node that was frozen does not know that it was taken for gone, so it must be asked.
    this.exchangeReports();
  }

  close(): void {
    this.cancel?.();
    this.unsubscribe();
    this.bus.publish(this.topic, JSON.stringify(this.report(false)));
  }

  private hear(report: Report): void {
    this.elsewhere.set(report.node, report);
    if (report.asks) this.peersChanged();
    else this.schedule();
  }

  private startOver(): void {
    this.elsewhere.clear();
    this.exchangeReports();
  }

  private exchangeReports(): void {
    this.toSend = 'report and ask';
    this.schedule();
  }

  private schedule(): void {
    if (this.cancel) return;
    if (this.subscription.peers.size > crowd) {
      this.cancel = this.clock.after(crowdIntervalMs, () => this.tell());
    } else {
      const immediate = setImmediate(() => this.tell());
      this.cancel = () => clearImmediate(immediate);
    }
  }

  private report(asks: boolean): Report {
    const here = new Set(this.subscription.peers.values());
    const seated = playersIn(this.subscription.log.state.occupants).filter((id) => here.has(id));
    return {
      node: this.heartbeat.nodeId,
      stamp: performance.now(),
      seated,
      spectators: here.size - seated.length,
      asks,
    };
  }

  private tell(): void {
    const { log: live, peers } = this.subscription;
    const own = this.report(this.toSend === 'report and ask');
    if (this.toSend !== 'nothing') this.bus.publish(this.topic, JSON.stringify(own));
    this.toSend = 'nothing';
    this.cancel = null;

    const reports = [own, ...this.elsewhere.values()];
    const present = reports.flatMap(({ seated }) => seated);
    const connected = live.state.occupants.flatMap((occupant, seat) =>
      present.includes(playerOf(occupant) ?? '') ? seat : [],
    );
    const spectators = reports.reduce((sum, report) => sum + report.spectators, 0);
    const push: Push = { event: 'presence', data: { matchId: live.id, connected, spectators } };
    for (const peer of peers.keys()) peer.push(push);
  }
}
