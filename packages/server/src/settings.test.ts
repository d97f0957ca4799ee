import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from './settings.ts';
import { StartupError } from './startup-error.ts';

test('empty variables count as unset', () => {
  expect(readSettings({ HOST: '', PORT: '', DATABASE_URL: '', TRUST_PROXY: '' })).toEqual({
    host: '127.0.0.1',
    port: 3000,
    dataDir: resolve('parlour-data'),
    rateLimits: true,
    logLevel: 'info',
  });
});

test('a flag beats its variable', () => {
  expect(readSettings({ PORT: '8080' }, { port: '0' }).port).toBe(0);
});

test('values are put into the form that the server uses', () => {
  expect(
    readSettings({
      HOST: '[::1]',
      PUBLIC_URL: 'HTTPS://Example.org:443/games',
      TRUST_PROXY: '10.0.0.0/8, ::1,loopback',
      RATE_LIMITS: 'OFF',
      MAIL_FROM: '"Games, at home" <games@example.org>',
    }),
  ).toMatchObject({
    host: '::1',
    publicUrl: 'https://example.org/games/',
    trustProxy: ['10.0.0.0/8', '::1', 'loopback'],
    rateLimits: false,
    mailFrom: { name: 'Games, at home', address: 'games@example.org' },
  });
});

test.each([
  ['HOST', 'localhost:3000'],
  ['HOST', '300.1.1.1'],
  ['PORT', '65536'],
  ['PORT', '-1'],
  ['PORT', '80\n80'],
  ['DATABASE_URL', 'mysql://localhost/parlour'],
  ['DATABASE_DIRECT_URL', 'postgres://localhost/parlour'],
  ['PUBLIC_URL', 'example.org'],
  ['PUBLIC_URL', 'http://0.0.0.0:3000'],
  ['PUBLIC_URL', 'https://example.org/?games'],
  ['ADMIN_EMAIL', 'admin'],
  ['ADMIN_EMAIL', 'admin@example.org'],
  ['SMTP_URL', 'mail.example.org:587'],
  ['SMTP_URL', 'smtp://me:12/34@example.org'],
  ['MAIL_FROM', 'Parlour'],
  ['MAIL_FROM', 'a@example.org, b@example.org'],
  ['TRUST_PROXY', 'true'],
  ['TRUST_PROXY', '1'],
  ['TRUST_PROXY', '10.0.0.0/33'],
  ['ADMIN_ORIGIN', 'http://localhost:8081/admin/'],
  ['DRAIN_SECONDS', '11'],
  ['METRICS_PORT', 'on'],
  ['METRICS_HOST', 'localhost:9464'],
  ['RATE_LIMITS', 'maybe'],
  ['LOG_LEVEL', 'loud'],
])('%s=%j by itself is refused, in one line that names it', (variable, value) => {
  const read = () => readSettings({ [variable]: value });
  expect(read).toThrow(StartupError);
  expect(read).toThrow(new RegExp(`^.*${variable}.*$`));
});

test('a refusal never repeats a password', () => {
  expect(() => readSettings({ DATABASE_URL: 'postgress://me:opensesame@host/db' })).toThrow(/^(?!.*opensesame)/);
});

test('an identity provider needs three settings, and HTTPS unless it is on loopback', () => {
  const read = (OIDC_ISSUER: string) => readSettings({ OIDC_ISSUER, OIDC_CLIENT_ID: 'a', OIDC_CLIENT_SECRET: 'b' });
  for (const issuer of [
    'https://id.example.org/realms/a',
    'http://localhost:1/',
    'http://127.0.0.1:1',
    'http://[::1]',
  ]) {
    expect(read(issuer).oidcIssuer).toBe(issuer);
  }
  for (const issuer of [
    'id.example.org',
    'http://id.example.org',
    'http://127.0.0.1.example.org',
    'https://id.example.org/.well-known/openid-configuration',
  ]) {
    expect(() => read(issuer)).toThrow('OIDC_ISSUER must be');
  }
  expect(() => read('')).toThrow('Set all of');
});
