import type { Database } from '../../db/database.ts';
import type { Listener, Subscription } from '../log/subscriptions.ts';
import { awaitedPlayers, type LiveMatch, type MatchSubscriptions } from '../matches/match.ts';

/** Cancels the turn mail of each awaited player who has a slow game open. The SQL calls a reminder a nudge. */
export class ReminderListener implements Listener<LiveMatch> {
  private readonly seenTurns = new Map<string, number>();

  constructor(
    private readonly subscription: Subscription<LiveMatch>,
    private readonly subscriptions: MatchSubscriptions,
    private readonly database: Database,
  ) {}

  peersChanged(): void {
    this.changed();
  }

  changed(): void {
    const { log: live, peers } = this.subscription;
    const { turn } = live.state;
    const here = new Set(peers.values());
    for (const playerId of awaitedPlayers(live.state)) {
      if (!here.has(playerId) || this.seenTurns.get(playerId) === turn) continue;
      this.seenTurns.set(playerId, turn);
      void this.subscriptions.inBackground(
        live,
        this.database.call('matches.dropNudge', { matchId: live.id, playerId, turn }),
      );
    }
  }
}
