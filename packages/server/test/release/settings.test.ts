import { expect, it } from 'vitest';
import { readSettings } from '../../src/settings.ts';
import { listReleases, readPacked } from './fixtures.ts';

/** Values that a release took, which `--help` cannot tell. Add to them, and remove none. */
const accepted = {
  HOST: ['0.0.0.0', '::', '[::1]', 'localhost'],
  PORT: ['0', '65535'],
  DATABASE_URL: ['postgres://user:password@localhost:5432/parlour', 'postgresql:///parlour'],
  DATABASE_DIRECT_URL: ['postgres://owner@localhost/parlour'],
  DATA_DIR: ['data', '/var/lib/parlour'],
  BACKUP_DIR: ['backups', '/var/backups/parlour'],
  PUBLIC_URL: ['http://192.168.1.20', 'https://example.org/games/', 'https://example.org:8443/games'],
  ADMIN_ORIGIN: ['http://localhost:8081', 'https://admin.example.org/'],
  ADMIN_EMAIL: ['owner@example.org', 'owner@localhost'],
  ADMIN_PASSWORD: ['a password for tests'],
  SMTP_URL: ['smtps://user:password@localhost:465', 'smtp://localhost:587?requireTLS=true'],
  MAIL_FROM: ['games@example.org', 'Parlour <games@example.org>', '"Parlour, games" <games@example.org>'],
  REDIS_URL: ['redis://:password@localhost:6379', 'rediss://localhost'],
  TRUST_PROXY: ['127.0.0.1,10.0.0.0/8', '::1, fc00::/7', 'loopback,linklocal,uniquelocal'],
  DRAIN_SECONDS: ['0', '10'],
  METRICS_PORT: ['0', '65535'],
  METRICS_HOST: ['0.0.0.0', 'localhost'],
  RATE_LIMITS: ['on', 'off', 'OFF'],
  LOG_LEVEL: ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent', 'INFO'],
};

const companions = {
  DATABASE_DIRECT_URL: { DATABASE_URL: accepted.DATABASE_URL[0] },
  ADMIN_EMAIL: { ADMIN_PASSWORD: accepted.ADMIN_PASSWORD[0] },
  ADMIN_PASSWORD: { ADMIN_EMAIL: accepted.ADMIN_EMAIL[0] },
};

it.each(listReleases())('has values to try for every setting of $version', ({ surface }) => {
  expect(Object.keys(accepted)).toEqual(expect.arrayContaining(Object.keys(readPacked(surface).settings)));
});

it.each(Object.entries(accepted))('%s takes what it took, and needs no new setting beside it', (variable, values) => {
  for (const value of ['', ...values]) {
    expect(() => readSettings({ ...(value && companions[variable]), [variable]: value }), value).not.toThrow();
  }
});

it('would notice a value that is refused', () => {
  expect(() => readSettings({ PORT: '65536' })).toThrow('PORT must be');
});
