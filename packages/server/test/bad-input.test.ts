import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { maxInputBytes } from '@parlour/protocol';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { startTestServer, type TestGuest, type TestServer } from './support/server.ts';
import { openSocket, type TestSocket } from './support/socket.ts';

let server: TestServer;
let guest: TestGuest;
let bystander: TestSocket;

beforeAll(async () => {
  server = await startTestServer();
  guest = await server.guest();
  bystander = await (await server.guest()).socket();
});
afterAll(() => server.stop());
afterEach(async () => {
  expect(await bystander.request('ping')).toHaveProperty('data');
  expect(server.logs.filter(({ level }) => level >= 50)).toEqual([]);
});

async function post(command: string, body: string | Buffer, headers = {}) {
  const response = await fetch(`${server.url}/api/v1/player/${command}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${guest.token}`, ...headers },
    body,
  });
  return { status: response.status, error: (await response.json()).error };
}

function move(json: string) {
  return `{"matchId":"m","turn":0,"move":${json}}`;
}

describe('an input', () => {
  it.each([
    ['of the wrong type', 'match.join', '{"code":7}', /code: This must be text/],
    ['with a field missing', 'match.join', '{}', /code: /],
    ['with an unknown key', 'ping', '{"loud":true}', /loud/],
    ['that is no object', 'ping', '[]', /This must be an object/],
    ['that is null', 'ping', 'null', /This must be an object/],
    ['with a NUL', 'match.join', '{"code":"BC\\u0000F"}', /code: .*NUL/],
    ['with a NUL in a key', 'match.move', move('{"a\\u0000":1}'), /move: .*NUL/],
    ['with half a surrogate pair', 'match.move', move('["\\ud83d"]'), /move\.0: .*surrogate/],
    ['with a number beyond all range', 'match.move', move('1e999'), /move: .*too large/],
    ['with __proto__', 'match.move', move('{"__proto__":{}}'), /__proto__: .*reserved/],
    ['nested 30,000 deep', 'match.move', move('['.repeat(30_000) + ']'.repeat(30_000)), /32 levels/],
    ['with a huge unknown key', 'ping', `{"${'k'.repeat(60_000)}":1}`, /^.{0,300}$/],
  ])('%s is refused alike over HTTP and on a socket, with the cause', async (_what, command, input, cause) => {
    const { status, error } = await post(command, input);
    expect([status, error.code]).toEqual([400, 'invalid_input']);
    expect(error.message).toMatch(cause);
    expect(error.details.problems).not.toHaveLength(0);

    const socket = await guest.socket();
    socket.ws.send(`{"id":"a","command":"${command}","input":${input}}`);
    expect(await socket.nextFrame(() => true)).toEqual({ id: 'a', error });
  });

  it.each(['match.cheat', 'constructor', '__proto__', 'guest.start', '', 'x'.repeat(500)])(
    'for a command that this session lacks gets unknown_command (%#)',
    async (command) => {
      expect(await post(command, '{}')).toMatchObject({ status: 404, error: { code: 'unknown_command' } });
      expect((await (await guest.socket()).request(command)).error.code).toBe('unknown_command');
    },
  );

  it('may fill the limit, and not pass it', async () => {
    expect((await post('ping', '{}'.padEnd(maxInputBytes))).status).toBe(200);
    const { status, error } = await post('ping', '{}'.padEnd(maxInputBytes + 1));
    expect([status, error.code, error.details.limit]).toEqual([413, 'too_large', maxInputBytes]);

    const socket = await guest.socket();
    socket.ws.send('{"id":1,"command":"ping"}'.padEnd(maxInputBytes));
    expect(await socket.nextFrame(() => true)).toHaveProperty('data');
    socket.ws.send('{"id":2,"command":"ping"}'.padEnd(maxInputBytes + 1));
    expect(await socket.closed).toBe(1009);
    expect(socket.pushes).toEqual([{ event: 'closing', data: error }]);
  });
});

describe('an HTTP request', () => {
  it.each([
    ['{"code":', /Malformed JSON/],
    [Buffer.from('{"code":"\xe9"}', 'latin1'), /not UTF-8/],
  ])('with the body %s says why it cannot be read', async (body, cause) => {
    const { status, error } = await post('match.join', body);
    expect([status, error.code]).toEqual([400, 'invalid_input']);
    expect(error.message).toMatch(cause);
  });

  it('with oversized headers gets too_large', async () => {
    expect(await post('ping', '{}', { cookie: 'c'.repeat(20_000) })).toMatchObject({ error: { code: 'too_large' } });
  });

  it('that is not HTTP gets invalid_input', async () => {
    const connection = connect(Number(new URL(server.url).port), '127.0.0.1');
    connection.write('hello there\r\n\r\n');
    expect(await text(connection)).toMatch(/^HTTP\/1.1 400 .*"code":"invalid_input"/s);
  });
});

describe('a frame', () => {
  it.each([
    ['{"id":1,', null],
    ['', null],
    ['null', null],
    ['[1]', null],
    ['{"command":"ping"}', null],
    ['{"id":{},"command":"ping"}', null],
    [Buffer.from('{"id":1,"command":"ping"}'), null],
    ['{"id":5,"command":7}', 5],
  ])('that cannot be read (%#) gets an error, and the socket goes on', async (frame, id) => {
    const socket = await guest.socket();
    socket.ws.send(frame);
    expect(await socket.nextFrame(() => true)).toMatchObject({ id, error: { code: 'invalid_input' } });
    expect(await socket.request('ping')).toHaveProperty('data');
  });

  it.each([
    ['is not UTF-8', { binary: false }, 1007],
    ['is not masked', { mask: false }, 1002],
  ])('that %s closes the socket, with the reason first', async (_what, options, code) => {
    const socket = await guest.socket();
    socket.ws.send(Buffer.from([0xff, 0xfe]), options);
    expect(await socket.closed).toBe(code);
    expect(socket.pushes).toMatchObject([{ event: 'closing', data: { code: 'invalid_input' } }]);
  });
});

describe('a foreign Origin', () => {
  it.each(['https://example.net', 'null', 'http://127.0.0.1:1'])('such as %s gets 403', async (origin) => {
    expect(await post('ping', '{}', { origin })).toMatchObject({ status: 403, error: { code: 'forbidden' } });
    const headers = { origin, cookie: `parlour_player=${guest.token}` };
    await expect(openSocket(`${server.url}/api/v1/player/socket`, { headers })).rejects.toThrow('403');
  });
});

describe('a client that stops reading', () => {
  it('is cut off, rather than have its replies kept without end', async () => {
    const { ws, closed, frames } = await (await server.admin()).socket();
    ws.pause();
    const requests = 20_000;
    for (let id = 0; id < requests; id++) ws.send(JSON.stringify({ id, command: 'constants.list' }));
    // A paused client learns of the cut only by writing.
    const probe = setInterval(() => ws.ping(), 50);
    await once(ws, 'close');
    clearInterval(probe);
    expect(await closed).toBe(1006);
    expect(frames.length).toBeLessThan(requests);
  });
});
