import { createHash, randomBytes } from 'node:crypto';

/** 256 random bits, in characters that are safe in a header, a cookie and a link. */
export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** What is stored in a token's place. Unlike a password, a token is too random to need a salt or a slow hash. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
