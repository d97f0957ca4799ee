import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { backlog } from './backlog.js';
import { hasWon, isSquare } from './rules.js';

const patchesEachMove = process.env.PATCH === 'each-move';
const State = schema({ cells: t.array('uint8'), turn: t.uint8(), winner: t.uint8() }, 'State');

class TicTacToe extends Room {
  maxClients = 2;
  seats = [];

  onCreate() {
    const state = new State();
    state.cells.push(...Array(9).fill(0));
    state.turn = 0;
    this.state = state;
    // With no rate at all, each room would tick its clock 60 times a second.
    if (patchesEachMove) this.patchRate = 5000;
    this.onMessage(0, (client, square) => this.play(client, square));
  }

  onJoin(client) {
    this.seats.push(client);
  }

  play(client, square) {
    const { state } = this;
    const seat = state.turn % 2;
    if (state.winner || this.seats[seat] !== client || !isSquare(square) || state.cells[square] !== 0) return;
    state.cells[square] = seat + 1;
    state.turn++;
    if (hasWon(state.cells, seat + 1)) state.winner = seat + 1;
    else if (state.turn === 9) state.winner = 3;
    if (patchesEachMove) this.broadcastPatch();
  }
}

// Tuned, it pings as seldom as Parlour does.
const transport = new WebSocketTransport(patchesEachMove ? { pingInterval: 20_000 } : {});
const server = new Server({ transport, greet: false });
server.define('game', TicTacToe);
await server.listen(Number(process.env.PORT), '127.0.0.1', backlog);
console.log('listening');
