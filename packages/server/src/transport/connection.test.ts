import { EventEmitter } from 'node:events';
import { expect, test } from 'vitest';
import { Connection } from './connection.ts';

test('a socket that is slower than its room skips to the newest push, and stays open', () => {
  const sent = [];
  const callbacks = [];
  const socket = Object.assign(new EventEmitter(), { OPEN: 1, readyState: 1, bufferedAmount: 0 });
  socket.send = (bytes, _options, callback) => {
    sent.push(JSON.parse(bytes).data.seq);
    socket.bufferedAmount += bytes.length;
    callbacks.push(callback);
  };
  function drain() {
    socket.bufferedAmount = 0;
    for (const callback of callbacks.splice(0)) callback();
  }
  const connection = new Connection(socket);
  const push = (seq) => connection.push({ event: 'room', data: { id: 'room', seq, name: 'x'.repeat(300_000) } });

  for (let seq = 1; seq <= 10; seq++) push(seq);
  expect(sent).toEqual([1]);
  drain();
  drain();
  push(11);
  expect(sent).toEqual([1, 10, 11]);
});
