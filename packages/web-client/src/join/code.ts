/** A code as the server writes it, from what someone typed; null if it cannot be one. Scarce codes grow longer. */
export function parseCode(typed: string): string | null {
  const code = typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}]/gu, '')
    .toUpperCase();
  return /^[B-DF-HJ-NP-TV-Z]{4,8}$/.test(code) ? code : null;
}

/** The page that a typed code or a pasted link leads to, or null. A site has many addresses, so the host is ignored. */
export function parseInvitation(typed: string): string | null {
  const link = typed.split(/\s/).find((word) => /[.:].*\//.test(word));
  if (link === undefined) return parseCode(typed);
  const path = link.replace(/[?#].*/, '').replace(/[/.,!)>]+$/, '');
  return (
    /\/(m\/[\w-]{1,64}(\/replay)?|r\/[\w-]{1,64})$/.exec(path)?.[1] ?? parseCode(path.slice(path.lastIndexOf('/') + 1))
  );
}
