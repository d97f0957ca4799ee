export const redacted = '[redacted]';

/** The last three are where the database drivers put a failed statement's values. */
const secretKey = /passw|token|secret|authorization|cookie|^(?:pass|seed|parameters|params|args)$/i;

/** In each, the first group stays and the rest goes. All run in linear time, since a stranger may have written the text. */
const secretTexts = [
  // The password in a URL, which may itself hold an @ or a slash.
  /(:\/\/[^\s:/@]{0,256}:)(?!\d+(?:[/\s]|$))\S{1,512}(?=@)/g,
  /(\b(?:Bearer|Basic) )[\w+/=.~-]{8,}/g,
  /((?:password|token|secret)\w{0,16}\\?["']? ?[=:] ?)(?:"(?:[^"\\]|\\.){0,1024}"|'[^']{0,1024}'|[^\s&]+)/gi,
  // What Postgres quotes of a row, a key, a document or a parameter.
  /(Failing row contains |\)=(?=\()|JSON data, line \d+: |parameter \$\d+ = ).*/g,
  /()\$argon2\S+/g,
  // Anything of the shape that `newToken` makes.
  /(^|[^\w-])[\w-]{43}(?![\w-])/g,
];

export function isSecretKey(key: string): boolean {
  return secretKey.test(key);
}

export function hideSecrets(text: string): string {
  return secretTexts.reduce((rest, pattern) => rest.replace(pattern, `$1${redacted}`), text);
}
