import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../../scripts/find-program.ts';
import { SmtpTransport, Undeliverable } from '../src/system/mailer/transport.ts';

const openssl = findProgram('openssl');
if (openssl === null && process.env.CI === 'true') throw new Error('CI needs OpenSSL: install it.');

const password = 'p@ss/w?rd#1';
const logIn = `games:${encodeURIComponent(password)}@`;
const content = { messageId: '<1@example.org>', subject: 'Hello', text: 'Hi', html: 'Hi', unsubscribeUrl: null };
const draft = { id: '1', template: 'test', language: 'en', recipient: 'ada@example.org', queuedAt: 0, content };

describe.skipIf(openssl === null)('an SMTP server with a self-signed certificate', () => {
  /** The key, then the certificate. */
  let pem: string;
  let trusting: string;
  beforeAll(() => {
    const args = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=localhost -addext';
    pem = execFileSync(openssl, [...args.split(' '), 'subjectAltName=IP:127.0.0.1'], { stdio: 'pipe' }).toString();
    trusting = `tls.ca=${encodeURIComponent(pem.slice(pem.indexOf('-----BEGIN CERTIFICATE')))}`;
  });

  async function listen(options: object) {
    const arrivals = [];
    const server = new SMTPServer({
      key: pem,
      cert: pem,
      disableReverseLookup: true,
      closeTimeout: 1,
      onAuth: (given, _session, answer) =>
        given.password === password ? answer(null, { user: given.username }) : answer(new Error('Wrong password')),
      async onData(stream, { secure, user, hostNameAppearsAs }, answer) {
        await stream.toArray();
        arrivals.push({ secure, user, greeting: hostNameAppearsAs });
        answer(null);
      },
      ...options,
    });
    // A client that refuses the certificate hangs up.
    server.on('error', () => {});
    const listener = server.listen(0, '127.0.0.1');
    await once(listener, 'listening');
    onTestFinished(() => new Promise((resolve) => server.close(resolve)));
    return { arrivals, port: (listener.address() as AddressInfo).port };
  }

  function send(url: string) {
    const transport = new SmtpTransport(url, { name: '', address: 'games@example.org' }, 'https://games.example.org/');
    return transport.deliver(draft, new AbortController().signal).finally(() => transport.close());
  }

  async function failureOf(url: string) {
    const error = await send(url).catch((cause) => cause);
    expect(error).not.toBeInstanceOf(Undeliverable);
    return error?.message;
  }

  test.each([
    ['from the start', true, 'smtps', ''],
    ['by STARTTLS', false, 'smtp', 'requireTLS=true&'],
  ])('takes mail over TLS %s, once it is trusted and the password is right', async (_, secure, scheme, query) => {
    const { arrivals, port } = await listen({ secure });
    const server = `127.0.0.1:${port}?${query}`;
    expect(await failureOf(`${scheme}://${logIn}${server}`)).toMatch(/self.signed/);
    expect(await failureOf(`${scheme}://games:wrong@${server}${trusting}`)).toMatch(/535/);
    expect(await failureOf(`${scheme}://${server}${trusting}`)).toMatch(/530/);
    await send(`${scheme}://${logIn}${server}${trusting}`);
    expect(arrivals).toEqual([{ secure: true, user: 'games', greeting: 'games.example.org' }]);
  });

  test('takes mail on localhost with no further setting, and may be greeted by another name', async () => {
    const { arrivals, port } = await listen({ authOptional: true });
    await send(`smtp://localhost:${port}`);
    await send(`smtp://localhost:${port}?name=out.example.org`);
    expect(arrivals).toMatchObject([{ secure: true, greeting: 'games.example.org' }, { greeting: 'out.example.org' }]);
  });

  test('gets no password in clear text if TLS is required and not offered', async () => {
    const { arrivals, port } = await listen({ disabledCommands: ['STARTTLS'], allowInsecureAuth: true });
    expect(await failureOf(`smtp://${logIn}127.0.0.1:${port}?requireTLS=true`)).toMatch(/STARTTLS/);
    expect(arrivals).toEqual([]);
  });
});
