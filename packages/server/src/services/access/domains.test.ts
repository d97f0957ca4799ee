import { expect, it } from 'vitest';
import { isAtDomain, parseDomain } from './domains.ts';

it.each([
  [' Example.COM ', 'example.com'],
  ['@example.com', 'example.com'],
  ['*.example.com', '*.example.com'],
  ['xn--bcher-kva.example', 'bücher.example'],
  ['BÜCHER.example', 'bücher.example'],
  ['intranet', 'intranet'],
  ...['', '*', '*.', 'a.*.com', 'ann@example.com', 'example.com/', 'example..com', 'a b', 'a.com\nb.com'].map(
    (typed) => [typed, null],
  ),
])('reads the entry %j as %j', (typed, stored) => {
  expect(parseDomain(typed)).toBe(stored);
});

const domains = ['example.com', '*.example.org', 'bücher.example'];

it.each([
  'ann@example.com',
  'ann+games@example.com',
  'ann@sales.example.org',
  'ann@north.sales.example.org',
  'ann@bücher.example',
  'ann@xn--bcher-kva.example',
])('takes %s', (email) => {
  expect(isAtDomain(email, domains)).toBe(true);
});

it.each([
  'ann@sales.example.com',
  'ann@example.org',
  'ann@notexample.com',
  'ann@notexample.org',
  'ann@example.com.example.net',
  'ann@example.com.',
  'ann@example.com#.example.net',
  'ann@example.com/.example.net',
  'ann@ex%61mple.com',
  'ann@\uff45xample.com',
  'ann@\u0435xample.com',
  'ann@bucher.example',
  'ann%example.net@example.com',
  'example.net!ann@example.com',
  'ann@example.com@example.net',
  'example.com',
])('refuses %s', (email) => {
  expect(isAtDomain(email, domains)).toBe(false);
});
