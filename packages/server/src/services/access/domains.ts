import { domainToASCII, domainToUnicode } from 'node:url';

/** Checked before the URL parser sees a name, since that would decode `%61` and stop at `/` or `#`. */
const domainName = /^[\p{L}\p{M}\p{N}-]+(\.[\p{L}\p{M}\p{N}-]+)*$/u;
/** Some mail servers read another recipient out of such a local part. */
const rerouting = /[%!]|=\?/;

function toAscii(name: string): string | null {
  return (domainName.test(name) && domainToASCII(name)) || null;
}

/** An entry of the list as it is stored and shown: in lower case and in Unicode. Null if it is no domain. */
export function parseDomain(typed: string): string | null {
  const [, wildcard = '', name = ''] = /^@?(\*\.)?(.*)$/s.exec(typed.trim()) ?? [];
  const ascii = toAscii(name);
  return ascii && wildcard + domainToUnicode(ascii);
}

/** `email` is in lower case. `example.com` is that domain alone, and `*.example.com` is those under it. */
export function isAtDomain(email: string, domains: readonly string[]): boolean {
  const [local = '', name = '', ...more] = email.split('@');
  const ascii = toAscii(name);
  if (ascii === null || more.length > 0 || rerouting.test(local)) return false;
  const unicode = domainToUnicode(ascii);
  // A spelling that only folds to the domain, as full-width letters do, might be delivered elsewhere.
  if (name !== ascii && name !== unicode) return false;
  return domains.some((domain) => (domain.startsWith('*.') ? unicode.endsWith(domain.slice(1)) : unicode === domain));
}
