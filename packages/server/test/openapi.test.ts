import { commands } from '@parlour/protocol';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { z } from 'zod';
import { startTestServer, type TestServer } from './support/server.ts';
import type { Json } from './support/socket.ts';

let server: TestServer;
let document: Json;

beforeAll(async () => {
  server = await startTestServer();
  document = await (await fetch(`${server.url}/api/v1/openapi.json`)).json();
});
afterAll(() => server.stop());

function schemaOf(part: Json) {
  return z.fromJSONSchema(part.content['application/json'].schema);
}

it('describes every command and socket of this server, in OpenAPI 3.1', () => {
  const paths = Object.entries(commands).flatMap(([kind, table]) =>
    [...Object.keys(table), 'socket'].map((name) => `/api/v1/${kind}/${name}`),
  );
  expect(document).toMatchObject({ openapi: '3.1.0', servers: [{ url: server.url }] });
  expect(Object.keys(document.paths).sort()).toEqual(paths.sort());
});

it('asks for credentials exactly where the server does', async () => {
  for (const [path, { post }] of Object.entries<Json>(document.paths).filter(([, item]) => item.post)) {
    const { status } = await fetch(server.url + path, { method: 'POST' });
    expect({ path, secured: post.security.length > 0 }).toEqual({ path, secured: status === 401 });
    expect(post.responses).toHaveProperty(String(status));
  }
});

it('refers only to schemas that it holds', () => {
  const references = new Set(JSON.stringify(document).match(/(?<="\$ref":")[^"]+/g));
  expect(references.size).toBeGreaterThan(0);
  for (const reference of references) expect(document).toHaveProperty(reference.split('/').slice(1));
});

it('has inputs that refuse unknown keys, and outputs that fit real replies and allow new fields', async () => {
  const { requestBody, responses } = document.paths['/api/v1/external/guest.start'].post;
  expect(schemaOf(requestBody).safeParse({ name: 'Ada' }).success).toBe(true);
  expect(schemaOf(requestBody).safeParse({ name: 'Ada', age: 36 }).success).toBe(false);

  const { body } = await server.call('external', 'guest.start', { name: 'Ada' });
  expect(schemaOf(responses[200]).safeParse({ ...body, more: true }).success).toBe(true);
  expect(schemaOf(responses[200]).safeParse({ token: body.token }).success).toBe(false);
});

it("lists a command's own errors under their status", () => {
  const { responses } = document.paths['/api/v1/player/match.join'].post;
  expect(responses[404].description).toContain('match_not_found');
  expect(responses[409].description).toContain('match_full');
});
