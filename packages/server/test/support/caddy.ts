import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram } from '../../../../scripts/find-program.ts';
import { freePort, untilLogged } from './postgres-cluster.ts';
import { root } from './process.ts';

const program = findProgram('caddy');
if (program === null && process.env.CI === 'true') throw new Error('CI needs Caddy: install it.');

export const hasCaddy = program !== null;

export function runDeployScript(name: string, args: string[]) {
  return promisify(execFile)(process.execPath, ['--import', 'tsx', `deploy/${name}`, ...args], { cwd: root });
}

/** The committed Caddyfile, on loopback. Its addresses are known before it starts, since nodes need them. */
export async function prepareCaddy(built = join(root, 'dist')) {
  const folder = await mkdtemp(join(tmpdir(), 'parlour-caddy-'));
  await runDeployScript('export-sites.ts', [folder, built]);
  const [port, adminPort] = await Promise.all([freePort(), freePort()]);
  let stop = async () => {};

  return {
    url: `http://127.0.0.1:${port}`,
    adminUrl: `http://127.0.0.1:${adminPort}`,

    async start(nodeUrls: string[], settings: Record<string, string> = {}) {
      if (program === null) throw new Error('Caddy is not installed');
      const env = {
        SITE: `:${port}`,
        ADMIN_SITE: `:${adminPort}`,
        NODES: nodeUrls.map((url) => new URL(url).host).join(' '),
        SITES_FOLDER: folder,
        LISTEN_HOST: '127.0.0.1',
        HOME: folder,
        PATH: `${dirname(program)}${delimiter}${process.env.PATH}`,
        ...settings,
      };
      const child = spawn('sh', [join(root, 'deploy/start-caddy.sh')], { env, stdio: ['ignore', 'ignore', 'pipe'] });
      stop = async () => void (child.kill('SIGKILL') && (await once(child, 'exit')));
      await untilLogged(child, 'serving initial configuration');
    },

    stop: () => stop(),

    async remove() {
      await stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
