import { isIP } from 'node:net';
import type { Settings } from '../../settings.ts';

export type Mailbox = NonNullable<Settings['mailFrom']>;

const maxAddressLength = 254;
const addressPart = /^[^\s\p{C}<>()[\]\\,;:"]+$/u;

/** One bare address: no name, list, group or comment, by which a single `to` could reach someone else. */
export function isAddress(text: string): boolean {
  const parts = text.split('@');
  return text.length <= maxAddressLength && parts.length === 2 && parts.every((part) => addressPart.test(part));
}

export function defaultAddress(publicUrl: string | undefined): string {
  const host = new URL(publicUrl ?? 'http://localhost').hostname;
  return `parlour@${isIP(host) || host.startsWith('[') ? 'localhost' : host}`;
}
