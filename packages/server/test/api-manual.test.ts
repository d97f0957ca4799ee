import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { root } from './support/process.ts';
import { startTestServer } from './support/server.ts';

test('the curl game in docs/api.md prints what its comments say', async () => {
  const server = await startTestServer();
  onTestFinished(server.stop);
  const manual = readFileSync(join(root, 'docs/api.md'), 'utf8');
  const script = /## A game with curl.*?```sh\n(.*?)```/s.exec(manual)[1];
  const promised = [...script.matchAll(/\S +# (.+)/g)].map(([, comment]) => comment);

  const env = { PATH: process.env.PATH, PARLOUR_URL: server.url };
  const { stdout } = await promisify(execFile)('sh', ['-euc', script], { env });
  expect(stdout.trim().split('\n')).toEqual(promised);
  expect(promised.at(-1)).toBe('[ 1, 2 ]');
});
