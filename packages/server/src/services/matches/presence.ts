import { type MatchState, playerOf } from '@parlour/games';
import type { Push } from '@parlour/protocol';
import type { Bus } from '../../system/bus/bus.ts';
import type { Cancel, Clock } from '../../system/clock/clock.ts';
import type { Attendant, Gallery } from './audience.ts';

/** Who has a match open on one node. It travels as a hint, and each replaces the last. */
interface Report {
  readonly node: string;
  /** Makes each hint differ, or the bus would drop a repeated one as a duplicate. */
  readonly stamp: number;
  readonly seated: readonly string[];
  readonly spectators: number;
  /** Asks the other nodes for theirs. */
  readonly asks: boolean;
}

export interface PresenceParts {
  readonly clock: Clock;
  readonly bus: Bus;
  readonly nodeId: string;
  readonly heartbeat: { readonly nodeIds: readonly string[] };
}

// Telling a crowd of each arrival would cost the square of its size.
const crowd = 20;
const crowdIntervalMs = 1000;

/** Tells a match's watchers who else is there, on any node. A player with two tabs is there until both have closed. */
export class PresenceAttendant implements Attendant {
  readonly #gallery: Gallery;
  readonly #parts: PresenceParts;
  readonly #topic: string;
  readonly #unsubscribe: () => void;
  readonly #elsewhere = new Map<string, Report>();
  #cancel: Cancel | null = null;
  #owed: 'nothing' | 'report' | 'report and ask' = 'report and ask';

  constructor(gallery: Gallery, parts: PresenceParts) {
    this.#gallery = gallery;
    this.#parts = parts;
    this.#topic = `presence:${gallery.live.id}`;
    this.#unsubscribe = parts.bus.subscribe(this.#topic, {
      onHint: (hint) => this.#hear(JSON.parse(hint)),
      onGap: () => this.#startOver(),
    });
  }

  watchersChanged(): void {
    if (this.#owed === 'nothing') this.#owed = 'report';
    this.#schedule();
  }

  changed(before: MatchState): void {
    if (before.occupants !== this.#gallery.live.state.occupants) this.watchersChanged();
  }

  nodesChanged(): void {
    const gone = [...this.#elsewhere.keys()].filter((node) => !this.#parts.heartbeat.nodeIds.includes(node));
    for (const node of gone) this.#elsewhere.delete(node);
    // A node that was taken for gone must be heard again, so everyone reports.
    this.watchersChanged();
  }

  close(): void {
    this.#cancel?.();
    this.#unsubscribe();
    this.#parts.bus.publish(this.#topic, JSON.stringify(this.#report(false)));
  }

  #hear(report: Report): void {
    this.#elsewhere.set(report.node, report);
    if (report.asks) this.watchersChanged();
    else this.#schedule();
  }

  #startOver(): void {
    this.#elsewhere.clear();
    this.#owed = 'report and ask';
    this.#schedule();
  }

  #schedule(): void {
    if (this.#cancel) return;
    if (this.#gallery.watchers.size > crowd) {
      this.#cancel = this.#parts.clock.after(crowdIntervalMs, () => this.#tell());
    } else {
      const immediate = setImmediate(() => this.#tell());
      this.#cancel = () => clearImmediate(immediate);
    }
  }

  #report(asks: boolean): Report {
    const here = new Set(this.#gallery.watchers.values());
    const seated = this.#gallery.live.state.occupants
      .flatMap((occupant) => playerOf(occupant) ?? [])
      .filter((id) => here.has(id));
    return { node: this.#parts.nodeId, stamp: performance.now(), seated, spectators: here.size - seated.length, asks };
  }

  #tell(): void {
    const { live, watchers } = this.#gallery;
    const own = this.#report(this.#owed === 'report and ask');
    if (this.#owed !== 'nothing') this.#parts.bus.publish(this.#topic, JSON.stringify(own));
    this.#owed = 'nothing';
    this.#cancel = null;

    const reports = [own, ...this.#elsewhere.values()];
    const present = reports.flatMap(({ seated }) => seated);
    const connected = live.state.occupants.flatMap((occupant, seat) =>
      present.includes(playerOf(occupant) ?? '') ? seat : [],
    );
    const spectators = reports.reduce((sum, report) => sum + report.spectators, 0);
    const push: Push = { event: 'presence', data: { matchId: live.id, connected, spectators } };
    for (const watcher of watchers.keys()) watcher.push(push);
  }
}
