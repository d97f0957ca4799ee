import type { Dequeued } from '../lobby.ts';
import type { Match } from '../match.ts';
import type { Reply, Send } from './channel.ts';
import type { CommandOutput } from './types.ts';
import type { WatchedMatches } from './watched-matches.ts';

type Ticket = CommandOutput<'player', 'queue.join'>;
type LiveMatches = CommandOutput<'player', 'match.list'>;

interface Place {
  /** By the server's clock. Null until `queue.join` has an answer: so long, the call itself is resent. */
  since: number | null;
  /** This socket has yet to join. */
  wanted: boolean;
  /** Of the latest `queue.join`, which says whom to play. */
  input: unknown;
}

/** The refusals of `queue.join` that asking again would not change. */
const reasonByRefusal: Readonly<Record<string, Dequeued['reason']>> = {
  on_vacation: 'vacation',
  disabled: 'disabled',
  banned: 'banned',
  invalid_input: 'withdrawn',
};

/** The queues in which this client waits. A place dies with its socket, so each new socket takes it again. */
export class JoinedQueues {
  readonly #send: Send;
  readonly #matches: WatchedMatches;
  readonly #announce: (dequeued: Dequeued) => void;
  readonly #places = new Map<string, Place>();

  constructor(send: Send, matches: WatchedMatches, announce: (dequeued: Dequeued) => void) {
    this.#send = send;
    this.#matches = matches;
    this.#announce = announce;
  }

  has(game: string): boolean {
    return this.#places.has(game);
  }

  /** Before the command is sent, since the pairing may be pushed ahead of its reply. */
  join(game: string, input: unknown): void {
    const place = this.#places.get(game);
    if (place) place.input = input;
    else this.#places.set(game, { since: null, wanted: false, input });
  }

  answered(game: string, { data, error }: Reply): void {
    const place = this.#places.get(game);
    if (!place || place.since !== null) return;
    if (error) this.leave(game);
    else place.since = (data as Ticket).since;
  }

  leave(game: string): void {
    this.#places.delete(game);
  }

  end(dequeued: Dequeued): void {
    this.leave(dequeued.game);
    this.#announce(dequeued);
  }

  /** One pairing ends every wait. Call it before the watched matches hear of the push. */
  pushed(match: Match): void {
    if (this.#places.size > 0 && this.#isPairing(match)) this.#places.clear();
  }

  resubscribe(): void {
    for (const place of this.#places.values()) place.wanted = place.since !== null;
    this.subscribeWanted();
  }

  subscribeWanted(): void {
    for (const [game, place] of this.#places) if (place.wanted) this.#rejoin(game, place);
  }

  /** The old socket may have been paired as it died. To queue again then would leave an opponent at an empty table. */
  #rejoin(game: string, place: Place): void {
    const noteRefusal = ({ error }: Reply): void => {
      const reason = error && reasonByRefusal[error.code];
      if (!reason) place.wanted = error !== undefined;
      else if (this.#places.get(game) === place) this.end({ game, reason, matchId: null });
    };
    place.wanted = false;
    this.#send('match.list', { status: 'live', limit: 100 }, (reply) => {
      noteRefusal(reply);
      if (reply.error || this.#places.get(game) !== place) return;
      const missed = (reply.data as LiveMatches).matches.find(
        (match) => this.has(match.game) && match.createdAt >= (place.since ?? 0) && this.#isPairing(match),
      );
      if (missed) {
        this.#matches.adopt(missed.id);
        for (const left of [...this.#places.keys()]) {
          this.end({ game: left, reason: left === missed.game ? 'paired' : 'paired_elsewhere', matchId: missed.id });
        }
      } else {
        this.#send('queue.join', place.input, noteRefusal);
      }
    });
  }

  /** Nothing marks a quick match but that we sit in it, against people, without having asked for it. */
  #isPairing({ id, seat, players }: Pick<Match, 'id' | 'seat' | 'players'>): boolean {
    return !this.#matches.knows(id) && seat !== null && players.every((player) => player && player.kind !== 'bot');
  }
}
