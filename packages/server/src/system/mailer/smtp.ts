import { isIPv4 } from 'node:net';
import type { NodemailerError } from 'nodemailer';

const loopback = /^(localhost|127(\.\d+){3}|\[::1\])$/i;

/** Enhanced status codes (RFC 3463): an address that is unknown, malformed or moved, or a mailbox that is shut or full. */
const recipientStatus = /^5\.(1\.([12346]|10)|2\.[12])$/;
/** The sender's address, and all of security and policy. */
const ownStatus = /^5\.(1\.[78]|7\.\d+)$/;
const mailboxCodes = [501, 550, 551, 553, 556];
/** Exim sends no enhanced codes, and Postfix gives an unknown sender the vague 5.1.0. */
const ownWords =
  /\b(sender|from address|relay|auth|log ?in|[eh]{2}lo|client host|your (ip|host)|spf|dkim|dmarc|spam|block|blacklist|policy|quota|limit|tls|starttls)/i;

/** For nodemailer, which lets the URL's own query override the rest. */
export function connectionOptions(
  url: string,
  publicUrl: string | undefined,
): { url: string; name?: string; tls?: { rejectUnauthorized: boolean } } {
  const { protocol, hostname, searchParams } = new URL(url);
  // A local server's certificate is usually self-signed, and this URL would accept no TLS at all.
  const anyCertificate = protocol === 'smtp:' && loopback.test(hostname) && !searchParams.has('requireTLS');
  return {
    url,
    ...(publicUrl && { name: greetingName(new URL(publicUrl).hostname) }),
    ...(anyCertificate && { tls: { rejectUnauthorized: false } }),
  };
}

/** EHLO takes a domain, or an address in brackets. */
function greetingName(hostname: string): string {
  return isIPv4(hostname) ? `[${hostname}]` : hostname.replace(/^\[/, '[IPv6:');
}

/**
 * True if the recipient's address will never take this mail. Servers also answer RCPT TO with what they hold against
 * the sender, the log-in or this host. The operator can mend those, so the mail must stay queued.
 */
export function blamesRecipient({
  command,
  responseCode = 0,
  response = '',
}: Pick<NodemailerError, 'command' | 'responseCode' | 'response'>): boolean {
  if (command !== 'RCPT TO' || responseCode < 500) return false;
  const status = /^\d{3}[ -](5\.\d+\.\d+)/.exec(response)?.[1] ?? '';
  if (recipientStatus.test(status)) return true;
  const words = response.replace(/\S+@\S+/g, '');
  return mailboxCodes.includes(responseCode) && !ownStatus.test(status) && !ownWords.test(words);
}
