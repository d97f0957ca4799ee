import type { Router } from '@parlour/client-kit/router.ts';
import { Store } from '@parlour/client-kit/store.ts';
import type { MyMatches } from '@parlour/protocol';
import type { PlayerClient, Session } from '../session/session.ts';

export type MyMatch = MyMatches['matches'][number];

/** In case a push was lost, or the server was too busy to answer. */
const rereadMs = 30_000;

/** The player's matches in progress, followed on every page. */
export class MyMatchList {
  readonly matches = new Store<readonly MyMatch[]>([]);
  /** Those that want the player: it is their turn, or the game began while they were on another page. */
  readonly alerts = new Store<readonly MyMatch[]>([]);
  private client: PlayerClient | null = null;
  private hasList = false;
  private openId: string | undefined;
  private readonly begun = new Set<string>();
  private readonly dismissed = new Set<string>();

  constructor({ visitor }: Session, { path }: Router) {
    visitor.subscribe(() => this.follow(visitor.value.state === 'known' ? visitor.value.client : null));
    path.subscribe(() => this.arrive(path.value));
    this.arrive(path.value);
    document.addEventListener('visibilitychange', () => document.hidden || this.read());
    setInterval(() => (!this.hasList || this.matches.value.length > 0) && this.read(), rereadMs);
  }

  /** Until that match's next turn. */
  dismiss(match: MyMatch): void {
    this.dismissed.add(turnOf(match));
    this.showAlerts();
  }

  private follow(client: PlayerClient | null): void {
    if (client === this.client) return;
    this.client = client;
    this.take([]);
    this.hasList = false;
    client?.on('myMatches', ({ matches }) => this.take(matches));
    client?.on('status', (status) => status === 'open' && this.read());
  }

  private arrive(path: string): void {
    const leftId = this.openId;
    this.openId = /^m\/([\w-]+)$/.exec(path)?.[1];
    // The list says nothing of a quick game while its table is open, so that entry is out of date.
    if (leftId !== undefined && leftId !== this.openId) this.read(leftId);
    else this.showAlerts();
  }

  private read(leftId?: string): void {
    const { client } = this;
    if (client?.status !== 'open') return;
    client.call('match.watchMine', {}).then(
      ({ matches }) => client === this.client && this.take(matches, leftId),
      () => {},
    );
  }

  private take(matches: readonly MyMatch[], leftId?: string): void {
    const wasPlaying = new Set(this.matches.value.flatMap(({ id, status }) => (status === 'playing' ? id : [])));
    for (const { id, status, myTurn, unseenTurn } of matches) {
      if (this.hasList && status === 'playing' && !wasPlaying.has(id) && id !== leftId) this.begun.add(id);
      // A hidden page tells nobody anything, so the mail must go out. Any page tells of a turn, but only its table of news.
      if (unseenTurn === null || document.hidden || !(myTurn || id === this.openId)) continue;
      this.client?.call('match.seen', { matchId: id, turn: unseenTurn }).catch(() => {});
    }
    this.hasList = true;
    this.matches.set(matches);
    this.showAlerts();
  }

  private showAlerts(): void {
    this.begun.delete(this.openId ?? '');
    const wanted = this.matches.value.filter((match) => {
      // A game played alone, or against the computer, was left on purpose.
      const isShared = match.players.filter((player) => player?.kind !== 'bot').length > 1;
      const isNews = (match.myTurn || this.begun.has(match.id)) && !this.dismissed.has(turnOf(match));
      return isNews && isShared && match.id !== this.openId;
    });
    this.alerts.set(wanted);
  }
}

/** Differs for each turn of each match. */
export function turnOf({ id, myTurn, deadline }: MyMatch): string {
  return `${id} ${myTurn && deadline}`;
}
