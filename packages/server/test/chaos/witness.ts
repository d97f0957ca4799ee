import { fail } from 'node:assert';
import { createHash } from 'node:crypto';
import type { Viewer } from '@parlour/engine';
import { isChange, isMatch, type Match, type Room } from '@parlour/protocol';
import { ReceivedMatches } from '../../../protocol/src/client/received-matches.ts';
import type { OpenSocket } from '../../../protocol/src/client/socket.ts';

type Shown = Pick<Match, 'status' | 'turn' | 'waitingFor' | 'deadline' | 'view' | 'result' | 'rematchId'>;

export interface Move {
  readonly seat: number;
  readonly turn: number;
  readonly move: unknown;
}

/** All that the clients know of one match. */
export interface Testimony {
  readonly sightings: { readonly seq: number; readonly seat: Viewer; readonly digest: string }[];
  readonly acknowledged: Move[];
}

/** All that the clients know of one room. */
export interface RoomTestimony {
  readonly sightings: { readonly seq: number; readonly digest: string }[];
  /** How many its host has started. */
  contests: number;
}

// Postgres reorders the keys of what it stores.
function sortKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function hash(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value, sortKeys)).digest('base64');
}

export function digestOf({ status, turn, waitingFor, deadline, view, result, rematchId }: Shown): string {
  return hash([status, turn, waitingFor, deadline, view, result, rematchId]);
}

export function digestOfRoom(
  tables: NonNullable<Room['contest']>['matches'],
  members: readonly { points: number }[],
): string {
  return hash([
    tables.map(({ matchId, round, playerIds }) => [matchId, round, playerIds]),
    members.map(({ points }) => points),
  ]);
}

/** Remembers what the server has told the clients. */
export class Witness {
  readonly testimonies = new Map<string, Testimony>();
  readonly roomTestimonies = new Map<string, RoomTestimony>();
  moves = 0;

  /** Listens beneath the SessionClient, which would hide a copy with a lower `seq`. */
  overhear(openSocket: OpenSocket): OpenSocket {
    return (url, headers, listeners) => {
      const copies = new ReceivedMatches();
      return openSocket(url, headers, {
        ...listeners,
        received: (text: string): void => {
          const { data } = JSON.parse(text);
          if (isMatch(data)) this.#saw(copies.keep(data));
          else if (isChange(data)) this.#saw(copies.apply(data) ?? fail(`A change has no copy to apply to: ${text}`));
          else if (data?.hostId) this.#sawRoom(data);
          listeners.received(text);
        },
      });
    };
  }

  acknowledged(matchId: string, move: Move): void {
    this.#about(matchId).acknowledged.push(move);
    this.moves++;
  }

  began(roomId: string): void {
    this.#aboutRoom(roomId).contests++;
  }

  #sawRoom({ id, seq, contest, members }: Room): void {
    this.#aboutRoom(id).sightings.push({ seq, digest: digestOfRoom(contest?.matches ?? [], members) });
  }

  #aboutRoom(roomId: string): RoomTestimony {
    const testimony = this.roomTestimonies.get(roomId) ?? { sightings: [], contests: 0 };
    this.roomTestimonies.set(roomId, testimony);
    return testimony;
  }

  #saw(match: Match): void {
    this.#about(match.id).sightings.push({ seq: match.seq, seat: match.seat, digest: digestOf(match) });
  }

  #about(matchId: string): Testimony {
    const testimony = this.testimonies.get(matchId) ?? { sightings: [], acknowledged: [] };
    this.testimonies.set(matchId, testimony);
    return testimony;
  }
}
