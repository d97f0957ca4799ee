import { emailSchema, nameSchema } from '@parlour/protocol';
import type { Person } from '../../../data/accounts.ts';

type Claims = Readonly<Record<string, unknown>>;

/** The least private first, since other players will see it. */
const nameClaims = ['nickname', 'preferred_username', 'given_name', 'name'];
/** Leaves room in a name's 24 characters for the number that tells namesakes apart. */
const maxStemLength = 19;

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** `sources` are the ID token's claims, and then those of the provider's UserInfo endpoint. */
export function readPerson(issuer: string, subject: string, sources: readonly Claims[]): Person {
  const [email] = sources.flatMap(verifiedAddress);
  const [name] = nameClaims.flatMap((claim) => sources.flatMap((claims) => usableName(claims[claim])));
  return { issuer, subject, email, name };
}

/** Entra has no `email_verified`, and vouches for an address with `xms_edov`. Some providers quote their booleans. */
function verifiedAddress(claims: Claims): string[] {
  const { data } = emailSchema.safeParse(claims.email);
  return data !== undefined && String(claims.email_verified ?? claims.xms_edov) === 'true' ? [data] : [];
}

function usableName(claim: unknown): string[] {
  // A user name is often an address, which other players must not see.
  if (typeof claim !== 'string' || claim.includes('@')) return [];
  const name = nameSchema.safeParse(claim).data ?? nameSchema.safeParse(shorten(claim)).data;
  return name === undefined ? [] : [name];
}

export function numberedName(name: string, number: number): string {
  return `${shorten(name)} ${number}`;
}

function shorten(name: string): string {
  const characters = Array.from(graphemes.segment(name.slice(0, 1024)), ({ segment }) => segment);
  return characters.slice(0, maxStemLength).join('').trimEnd();
}
