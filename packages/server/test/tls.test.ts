import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../../scripts/find-program.ts';
import { connectChecked, OWNER_POOL, run } from '../src/db/postgres/connect.ts';
import { connectRedis } from '../src/system/redis.ts';
import { captureLog } from './support/captured-log.ts';
import { canStartCluster, type PostgresCluster, startCluster, unprivilegedUser } from './support/postgres-cluster.ts';

const openssl = findProgram('openssl');

describe.skipIf(!canStartCluster || !openssl)('a Postgres with a self-signed certificate', { tags: ['long'] }, () => {
  let folder: string;
  let cluster: PostgresCluster;
  beforeAll(async () => {
    const user = unprivilegedUser();
    folder = await mkdtemp(join(tmpdir(), 'parlour-tls-'));
    if (user) await chown(folder, user.uid, user.gid);
    const [key, certificate, rules] = ['key.pem', 'certificate.pem', 'pg_hba.conf'].map((name) => join(folder, name));
    const request = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', '/CN=localhost'];
    await promisify(execFile)(openssl, [...request, '-keyout', key, '-out', certificate], { ...user, cwd: folder });
    const lines = ['hostssl postgres all 127.0.0.1/32 trust', 'hostnossl template1 all 127.0.0.1/32 trust'];
    await writeFile(rules, lines.join('\n'));
    if (user) await chown(rules, user.uid, user.gid);
    cluster = await startCluster({ ssl: 'on', ssl_key_file: key, ssl_cert_file: certificate, hba_file: rules });
  });
  afterAll(async () => {
    await cluster.remove();
    await rm(folder, { recursive: true });
  });

  async function usesTls(parts) {
    const { sql } = await connectChecked('DATABASE_URL', Object.assign(new URL(cluster.url), parts).href, OWNER_POOL);
    onTestFinished(() => sql.end());
    return (await run(sql, 'select ssl from pg_stat_ssl where pid = pg_backend_pid()'))[0].ssl;
  }

  test('is reached with TLS where it demands it, and without where it refuses it', async () => {
    expect([await usesTls({}), await usesTls({ pathname: 'template1' })]).toEqual([true, false]);
  });

  test('is reached only as a named mode says', async () => {
    await expect(usesTls({ search: 'sslmode=disable' })).rejects.toThrow('no encryption');
    await expect(usesTls({ search: 'sslmode=verify-full' })).rejects.toThrow(/self.signed/);
    await expect(usesTls({ search: 'sslmode=require', pathname: 'template1' })).rejects.toThrow('SSL encryption');
  });
});

test('rediss:// sends its server name', async () => {
  const names = [];
  const server = createServer({
    SNICallback(name, done) {
      names.push(name);
      done(new Error('No certificate'));
    },
  }).listen(0, 'localhost');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  (await connectRedis(`rediss://localhost:${server.address().port}`, captureLog().logger)).disconnect();
  expect(names).toContain('localhost');
});
