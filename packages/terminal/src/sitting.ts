import { randomUUID } from 'node:crypto';
import { type ClientEvents, CommandError, type Match, type SessionClient } from '@parlour/protocol/client';
import type { Board } from './board.ts';
import { isMyTurn, isOver, narrate } from './narration.ts';
import { PlayError } from './play-error.ts';
import type { Terminal } from './terminal.ts';
import { capitalised, nameAt, plain } from './text.ts';

const longestOutageMs = 120_000;

/** One stay at a table, through all its rematches: tells what happens, and does what is typed. */
export class Sitting {
  readonly #client: SessionClient;
  readonly #terminal: Terminal;
  readonly #board: Board;
  #match: Match;
  /** A rematch may be heard of before the match that leads to it. */
  #next: Match | undefined;
  /** The latest legal moves, where the board needs them. */
  #moves: Promise<readonly unknown[] | null> = Promise.resolve([]);
  #offered = '';
  #connected: readonly number[] = [];
  readonly #gone = new Set<number>();
  #failure: PlayError | undefined;
  #outage: NodeJS.Timeout | undefined;

  constructor(client: SessionClient, terminal: Terminal, board: Board, match: Match) {
    this.#client = client;
    this.#terminal = terminal;
    this.#board = board;
    this.#match = match;
  }

  /** Until the player quits or the input ends. `earlier` is the presence that came with the seat. */
  async run(earlier?: ClientEvents['presence']): Promise<void> {
    let farewell = 'The server closed the connection.';
    const listeners = [
      this.#client.on('match', (match) => this.#receive(match)),
      this.#client.on('presence', (presence) => this.#notePresence(presence)),
      this.#client.on('closing', ({ message }) => {
        farewell = plain(message);
      }),
      this.#client.on('status', (status) => (status === 'closed' ? this.#fail(farewell) : this.#noteStatus(status))),
    ];
    this.#tell(null);
    if (earlier) this.#notePresence(earlier);
    try {
      while (true) {
        const line = (await this.#terminal.read('> ', () => this.#awaitsMe())) ?? 'quit';
        if (this.#failure) throw this.#failure;
        if (line.toLowerCase() === 'quit') return await this.#leave();
        if (line !== '') await this.#obey(line).catch((error: unknown) => this.#explain(error));
      }
    } finally {
      clearTimeout(this.#outage);
      for (const stopListening of listeners) stopListening();
    }
  }

  #awaitsMe(): boolean {
    const { seat, rematchAsked, rematchId } = this.#match;
    if (!isOver(this.#match)) return isMyTurn(this.#match);
    const awaitsAnswer = seat !== null && rematchAsked.includes(seat) && this.#gone.size === 0;
    return rematchId === null && !awaitsAnswer;
  }

  async #obey(line: string): Promise<void> {
    const { id: matchId, turn, mayMove } = this.#match;
    const word = line.toLowerCase();
    const move = this.#board.parseMove(line, await this.#moves);
    // Where moves are free, the same one may be meant twice.
    const once = mayMove && { requestId: randomUUID() };
    if (word === 'resign') await this.#client.call('match.resign', { matchId });
    else if (word === 'rematch') await this.#client.call('match.rematch', { matchId });
    else if (move !== undefined) await this.#client.call('match.move', { matchId, turn, move, ...once });
    else if (isOver(this.#match)) this.#terminal.say('Type rematch or quit.');
    else this.#terminal.say(`Type a move (${this.#board.hint}), resign or quit.`);
  }

  /** The guest ends with this process, so nobody should be left waiting for them. */
  async #leave(): Promise<void> {
    const { id: matchId, status, seat } = this.#match;
    if (isOver(this.#match) || seat === null || this.#client.status !== 'open') return;
    const command = status === 'waiting' ? 'match.leave' : 'match.resign';
    await this.#client.call(command, { matchId }).catch((error: unknown) => this.#explain(error));
  }

  #explain(error: unknown): void {
    if (!(error instanceof CommandError)) throw error;
    if (this.#failure) return;
    this.#terminal.say(plain(this.#board.explain(error.details?.reason) ?? error.message));
  }

  #receive(match: Match): void {
    const before = this.#match;
    if (match.id === before.id) {
      this.#match = match;
      this.#tell(before);
    } else {
      this.#next = match;
    }
    if (this.#next?.id === this.#match.rematchId) {
      this.#match = this.#next;
      this.#connected = [];
      this.#gone.clear();
      this.#tell(null);
    }
    this.#terminal.wake();
  }

  #tell(before: Match | null): void {
    for (const line of narrate(this.#match, before, this.#board, this.#terminal.paint)) this.#terminal.say(line);
    if (this.#board.offer && isMyTurn(this.#match)) this.#moves = this.#offerMoves();
  }

  async #offerMoves(): Promise<readonly unknown[] | null> {
    const matchId = this.#match.id;
    const listed = await this.#client.call('match.moves', { matchId }).catch((error: unknown) => this.#explain(error));
    if (!listed) return [];
    const offer = this.#board.offer?.(listed.moves) ?? '';
    const said = `${matchId} ${listed.turn} ${offer}`;
    if (said !== this.#offered && listed.moves?.length !== 0) this.#terminal.say(offer);
    this.#offered = said;
    return listed.moves;
  }

  #notePresence({ matchId, connected }: ClientEvents['presence']): void {
    if (matchId !== this.#match.id || this.#match.status === 'waiting') return;
    const announce = (seat: number, news: string): void =>
      this.#terminal.say(`${capitalised(nameAt(this.#match, seat))} ${news}.`);
    for (const seat of connected) if (this.#gone.delete(seat)) announce(seat, 'is back');
    for (const seat of this.#connected.filter((other) => other !== this.#match.seat && !connected.includes(other))) {
      this.#gone.add(seat);
      announce(seat, 'has left the table');
    }
    this.#connected = connected;
    this.#terminal.wake();
  }

  #noteStatus(status: ClientEvents['status']): void {
    clearTimeout(this.#outage);
    this.#terminal.say(status === 'open' ? 'Connected again.' : 'The connection is lost. Reconnecting…');
    if (status === 'open') return;
    this.#outage = setTimeout(() => this.#fail('The server has not answered for two minutes.'), longestOutageMs);
  }

  #fail(reason: string): void {
    this.#failure = new PlayError(reason);
    this.#terminal.stop();
  }
}
