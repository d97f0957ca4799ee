import { randomBytes } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';
import { hashToken } from '../../system/tokens.ts';

const recoveryCodesAtOnce = 10;
/** 80 bits: too many to guess, or to find again from a fast hash. */
const recoveryBytes = 10;

/** A secret for an authenticator app, and the address that its QR code holds. */
export function newSecret(email: string, hostname: string): { secret: string; uri: string } {
  const secret = new Secret();
  // With the host, so that two servers' entries do not replace each other. A colon would end the issuer's name.
  const issuer = `Parlour (${hostname.replaceAll(':', '.')})`;
  return { secret: secret.base32, uri: new TOTP({ issuer, label: email, secret }).toString() };
}

/** The time step of an app's code: the present one, or a neighbour. Null if it is none of them. */
export function stepOf(secret: string, typed: string): number | null {
  const token = canonical(typed);
  if (!/^\d{6}$/.test(token)) return null;
  // The app follows the real time, from which the site's clock may be skewed.
  const timestamp = Date.now();
  const offset = TOTP.validate({ token, secret: Secret.fromBase32(secret), timestamp, window: 1 });
  return offset === null ? null : TOTP.counter({ timestamp }) + offset;
}

export function newRecoveryCodes(): { recoveryCodes: string[]; recoveryHashes: string[] } {
  const plain = Array.from({ length: recoveryCodesAtOnce }, () => randomBytes(recoveryBytes).toString('hex'));
  return {
    recoveryCodes: plain.map((code) => code.replace(/.{5}(?=.)/g, '$&-')),
    recoveryHashes: plain.map(hashToken),
  };
}

/** Null if what was typed has not the form of a recovery code. */
export function recoveryHashOf(typed: string): string | null {
  const code = canonical(typed);
  return code.length === 2 * recoveryBytes ? hashToken(code) : null;
}

function canonical(typed: string): string {
  return typed.normalize('NFKC').replace(/[\s-]/g, '').toLowerCase();
}
