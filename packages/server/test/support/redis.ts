import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { findProgram } from '../../../../scripts/find-program.ts';
import { freePort } from './postgres-cluster.ts';

const program = findProgram('redis-server', 'valkey-server');
export const hasRedis = program !== null;

/** A Redis of the test's own, on loopback, that keeps nothing. */
export async function startRedis() {
  const port = await freePort();
  let child: ChildProcess | undefined;

  async function start() {
    child = spawn(program as string, ['--port', String(port), '--bind', '127.0.0.1', '--save', ''], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    await new Promise((resolve, reject) => {
      child?.stdout?.on('data', (text) => /ready to accept/i.test(String(text)) && resolve(null));
      child?.once('exit', () => reject(new Error('Redis did not start')));
    });
  }

  async function stop() {
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  await start();
  return { url: `redis://127.0.0.1:${port}`, start, stop };
}
