import { createRequire } from 'node:module';
import { backlog } from './backlog.js';
import { hasWon, isSquare } from './rules.js';

// Its entry points are folders, which only `require` resolves.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');
const { PostgresStore } = require('bgio-postgres');

const game = {
  name: 'game',
  disableUndo: true,
  deltaState: false,
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }, square) {
      if (!isSquare(square) || G.cells[square] !== null) return INVALID_MOVE;
      G.cells[square] = playerID;
    },
  },
  endIf({ G, ctx }) {
    if (hasWon(G.cells, ctx.currentPlayer)) return { winner: ctx.currentPlayer };
    return G.cells.includes(null) ? undefined : { draw: true };
  },
};

const { DATABASE_URL, PORT } = process.env;
const db = DATABASE_URL ? new PostgresStore(DATABASE_URL, { logging: false, pool: { max: 20 } }) : undefined;
// It hands `port` straight to Node's `listen`, and has no other way to be kept to loopback.
await Server({ games: [game], db, origins: false }).run({ port: { host: '127.0.0.1', port: Number(PORT), backlog } });
console.log('listening');
