import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { buildProduct, root, runParlour, scratchFolder } from './support/process.ts';

const [recorded] = readFileSync(join(root, 'games/memory/recorded/memory-v1.jsonl'), 'utf8').split('\n');

beforeAll(buildProduct);

function verify(contents) {
  const file = join(scratchFolder(), 'match.json');
  if (contents !== null) writeFileSync(file, contents);
  return runParlour(['verify', file]).exited;
}

test.each([
  ['as downloaded', recorded],
  ['with a BOM and CRLF', `\ufeff${JSON.stringify(JSON.parse(recorded), null, 2).replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${recorded}`, 'utf16le')],
])('a match %s is confirmed', async (_, contents) => {
  expect(await verify(contents)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Confirmed: 80 moves of memory/),
  });
});

test('an altered score is found and placed', async () => {
  const replay = JSON.parse(recorded);
  replay.outcome.result.scores[0] += 1;
  expect(await verify(JSON.stringify(replay))).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('outcome.result.scores.0'),
  });
});

test.each([
  [null, /Cannot read .*ENOENT/],
  [recorded.slice(0, 300), /is not JSON/],
  ['{"format": "parlour-replay", "formatVersion": 2}', /formatVersion/],
])('a file that is no match gets one line with the cause (%#)', async (contents, cause) => {
  const { code, stderr } = await verify(contents);
  expect(code).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(cause)]);
});
