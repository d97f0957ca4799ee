import { expect, test } from 'vitest';
import { defaultPublicUrl } from './public-url.ts';

function interfaces(addresses: Record<string, string>) {
  return Object.fromEntries(
    Object.entries(addresses).map(([name, address]) => [name, [{ address, family: 'IPv4', internal: name === 'lo' }]]),
  );
}

test('a named host is used as it is', () => {
  expect(defaultPublicUrl('localhost', 80)).toBe('http://localhost/');
  expect(defaultPublicUrl('::1', 3000)).toBe('http://[::1]:3000/');
});

test.each(['0.0.0.0', '::'])('%s gives the home network, not a container bridge or a VPN', (host) => {
  const machine = interfaces({
    lo: '127.0.0.1',
    docker0: '172.17.0.1',
    utun3: '10.8.0.2',
    'vEthernet (WSL)': '172.20.0.1',
    eth1: '203.0.113.7',
    wlan0: '192.168.1.23',
  });
  expect(defaultPublicUrl(host, 3000, machine)).toBe('http://192.168.1.23:3000/');
});

test('a public address beats a container bridge', () => {
  const machine = interfaces({ docker0: '172.17.0.1', eth0: '203.0.113.7' });
  expect(defaultPublicUrl('0.0.0.0', 3000, machine)).toBe('http://203.0.113.7:3000/');
});

test('a machine with no network falls back to loopback', () => {
  const machine = interfaces({ lo: '127.0.0.1', eth0: '169.254.3.4' });
  expect(defaultPublicUrl('0.0.0.0', 3000, machine)).toBe('http://127.0.0.1:3000/');
});
