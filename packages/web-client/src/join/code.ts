/** A code as the server writes it, from what someone typed; null if it cannot be one. Scarce codes grow longer. */
export function parseCode(typed: string): string | null {
  const code = typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}]/gu, '')
    .toUpperCase();
  return /^[B-DF-HJ-NP-TV-Z]{4,8}$/.test(code) ? code : null;
}
