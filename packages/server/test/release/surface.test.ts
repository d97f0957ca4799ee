import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { createMigratedDatabase, databaseKinds } from '../support/databases.ts';
import { buildProduct, root, scratchFolder, variablesFor } from '../support/process.ts';
import { startTestServer } from '../support/server.ts';
import { Checkout } from './checkout.ts';
import { listReleases, readPacked } from './fixtures.ts';
import { loadProgram } from './program.ts';
import { describeClientTypes, findTypeErrors } from './surface/client-types.ts';
import { findBreaks } from './surface/compare.ts';
import { describeSurface } from './surface/describe.ts';

const checkout = new Checkout(root);
let today;

beforeAll(async () => {
  await buildProduct();
  const database = await createMigratedDatabase(databaseKinds.at(-1));
  today = await describeSurface(checkout, variablesFor(database)).finally(database.drop);
});

describe.each(listReleases())('a program written against $version', (fixtures) => {
  it('finds nothing removed, retyped, narrowed or newly required', () => {
    expect(findBreaks(readPacked(fixtures.surface), today)).toEqual([]);
  });

  it("compiles with today's client", () => {
    expect(findTypeErrors(root, readFileSync(fixtures.program, 'utf8'))).toEqual([]);
  });

  it("plays a game with today's client", async () => {
    const server = await startTestServer();
    onTestFinished(() => server.stop());
    const run = await loadProgram(fixtures.program, checkout, scratchFolder());
    await expect(run(server.url, server.url)).resolves.toBeUndefined();
  });
});

it("lets the client's types gain a game, a command and a session, but not lose one", () => {
  const fewer = structuredClone(today);
  const { Move, CommandInput } = fewer.clientTypes.inputs;
  const player = CommandInput.properties.player.anyOf.find(({ type }) => type === 'object');
  for (const [table, name] of [
    [Move, 'memory'],
    [player, 'match.join'],
    [CommandInput, 'admin'],
  ]) {
    delete table.properties[name];
    table.required = table.required.filter((other) => other !== name);
  }
  expect(findBreaks(fewer, today)).toEqual([]);
  expect(findBreaks(today, fewer).sort()).toEqual([
    'type CommandInput.admin is gone',
    'type CommandInput.player.match.join is gone',
    'type Move.memory is gone',
  ]);
});

it("notices edits to the client's declarations", { tags: ['long'] }, () => {
  const copy = scratchFolder();
  for (const path of ['package.json', 'dist/client', 'dist/types'])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  const index = join(copy, 'dist/client/index.d.ts');
  // A module's own declarations hide those of its `export *`.
  const edits = `
    export interface Player { id: number; name: string; kind: 'guest' | 'account' | 'bot' | 'another' }
    export declare function request(endpoint: unknown, command: string, input: unknown, more: true): Promise<any>;`;
  writeFileSync(index, readFileSync(index, 'utf8') + edits);

  const breaks = findBreaks(today, { ...today, clientTypes: describeClientTypes(copy) });
  expect(breaks).toContain('type Player.id can no longer be string');
  expect(breaks).toContain('type Player.level is gone');
  expect(findTypeErrors(copy, readFileSync(listReleases()[0].program, 'utf8'))).toContain(
    'Expected 4 arguments, but got 3.',
  );
});
