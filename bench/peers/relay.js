// The limit: passes each frame to both sockets of a room, and checks and keeps nothing.
import { WebSocketServer } from 'ws';
import { backlog } from './backlog.js';

const rooms = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: Number(process.env.PORT), backlog }, () =>
  console.log('listening'),
);

server.on('connection', (socket, { url }) => {
  const room = rooms.get(url) ?? [];
  rooms.set(url, room);
  room.push(socket);
  socket.on('message', (data, binary) => {
    for (const member of room) member.send(data, { binary });
  });
  socket.on('close', () => rooms.delete(url));
});
