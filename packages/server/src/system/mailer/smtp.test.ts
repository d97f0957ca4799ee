import { expect, test } from 'vitest';
import { blamesRecipient, connectionOptions } from './smtp.ts';

const blames = (response: string, command = 'RCPT TO') =>
  blamesRecipient({ command, response, responseCode: Number(response.slice(0, 3)) });

test.each([
  '550 5.1.1 <a@example.org>: Recipient address rejected: User unknown in relay recipient table',
  '550-5.1.1 The email account that you tried to reach does not exist',
  '550 5.4.1 Recipient address rejected: Access denied',
  '556 5.1.10 Domain does not accept mail',
  '501 5.1.3 Bad recipient address syntax',
  '552 5.2.2 Over quota',
  '550 Unrouteable address',
  '550 <sender@relay.example>: No such user',
])('%j is the fault of the recipient', (response) => {
  expect(blames(response)).toBe(true);
  expect(blames(response, 'MAIL FROM')).toBe(false);
});

test.each([
  '553 5.7.1 <games@example.org>: Sender address rejected: not owned by user',
  '550 5.1.0 <games@example.org>: Sender address rejected: User unknown in virtual mailbox table',
  '553 5.1.8 Domain of address does not exist',
  '554 5.7.1 <a@example.org>: Relay access denied',
  '504 5.5.2 <box>: Helo command rejected: need fully-qualified hostname',
  '550 5.7.25 No reverse DNS',
  '550 5.4.5 Daily sending quota exceeded',
  '550 Sender verify failed',
  '550 relay not permitted',
  '550 SMTP AUTH is required',
  '530 Must issue a STARTTLS command first',
  '503 Bad sequence of commands',
  '450 4.1.1 Try later',
])('%j is not', (response) => {
  expect(blames(response)).toBe(false);
});

test.each([
  ['https://games.example.org/play/', 'games.example.org'],
  ['http://192.168.1.20:3000/', '[192.168.1.20]'],
  ['http://[2001:db8::1]/', '[IPv6:2001:db8::1]'],
])('a site at %s greets as %s', (publicUrl, name) => {
  expect(connectionOptions('smtp://mail.example.org', publicUrl).name).toBe(name);
});

test.each([
  ['smtp://localhost:25', false],
  ['smtp://[::1]:25', false],
  ['smtp://localhost:25?requireTLS=true', true],
  ['smtps://localhost:465', true],
  ['smtp://mail.example.org:25', true],
  ['smtp://127.0.0.1.example.org:25', true],
])('whether %s checks the certificate is %s', (url, checks) => {
  expect(connectionOptions(url, undefined).tls?.rejectUnauthorized ?? true).toBe(checks);
});
