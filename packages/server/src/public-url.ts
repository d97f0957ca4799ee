import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

type Interfaces = Readonly<Record<string, readonly Address[] | undefined>>;

interface Address {
  readonly address: string;
  readonly family: string;
  readonly internal: boolean;
}

const virtualInterface =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|lxc|lxd|cni|flannel|podman|u?tun|tap|wg|tailscale|zt|zerotier|ppp|ipsec)|vpn/i;
const privateAddress = /^(192\.168\.|10\.|172\.(1[6-9]|2\d|3[01])\.)/;

/** The address for links when none is set. A wildcard host gives the one that friends on the network can reach. */
export function defaultPublicUrl(host: string, port: number, interfaces?: Interfaces): string {
  const { hostname } = new URL(`http://${isIPv6(host) ? `[${host.replace(/%.*/, '')}]` : host}`);
  const isWildcard = hostname === '0.0.0.0' || hostname === '[::]';
  return new URL(`http://${isWildcard ? networkAddress(interfaces ?? networkInterfaces()) : hostname}:${port}`).href;
}

function networkAddress(interfaces: Interfaces): string {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ address, family, internal }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
      .map(({ address }) => ({ address, penalty: penaltyOf(name, address) })),
  );
  return candidates.sort((a, b) => a.penalty - b.penalty)[0]?.address ?? '127.0.0.1';
}

function penaltyOf(name: string, address: string): number {
  return (virtualInterface.test(name) ? 2 : 0) + (privateAddress.test(address) ? 0 : 1);
}

/** The admin site's address, with a slash at the end. A proxy may serve it on another host or port, under the same path. */
export function adminUrl(publicUrl: string, adminOrigin: string | undefined): string {
  const { origin, pathname } = new URL(publicUrl);
  return `${adminOrigin ?? origin}${pathname}admin/`;
}
