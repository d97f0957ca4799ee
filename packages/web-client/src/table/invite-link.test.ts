import { expect, test } from 'vitest';
import { inviteLink } from './invite-link.ts';

test.each([
  ['http://192.168.1.5:3000/', 'http://localhost:3000/', 'http://192.168.1.5:3000/BCDF'],
  ['https://example.com/play/', 'http://10.0.0.2/play/', 'https://example.com/play/BCDF'],
  ['http://127.0.0.1:3000/', 'https://example.com/', 'https://example.com/BCDF'],
  ['http://[::1]:3000/', 'https://example.com/', 'https://example.com/BCDF'],
  ['http://127.0.0.1:3000/', 'http://localhost:3000/', 'http://127.0.0.1:3000/BCDF'],
])('a server at %s, seen at %s, invites to %s', (publicUrl, siteUrl, link) => {
  expect(inviteLink('BCDF', publicUrl, siteUrl)).toBe(link);
});
