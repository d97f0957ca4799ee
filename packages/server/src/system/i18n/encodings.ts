// What older encodings, and the spreadsheets that save in them, do to translations.

/** The code page in which Windows saves plain text, by language or script. */
const codePages: Readonly<Record<string, readonly string[]>> = {
  cp1251: ['Cyrl'],
  cp1253: ['Grek'],
  cp1255: ['Hebr'],
  cp1256: ['Arab'],
  cp874: ['Thai'],
  cp932: ['Jpan'],
  cp949: ['Kore'],
  gb18030: ['Hans'],
  big5: ['Hant'],
  // After the scripts, since some of these languages are also written in Cyrillic.
  cp1250: ['bs', 'cs', 'hr', 'hu', 'pl', 'ro', 'sk', 'sl', 'sq', 'sr'],
  cp1254: ['az', 'tr', 'uz'],
  cp1257: ['et', 'lt', 'lv'],
  cp1258: ['vi'],
};

export function codePageOf(code: string): string {
  const { language, script } = new Intl.Locale(code).maximize();
  const found = Object.entries(codePages).find(([, users]) =>
    users.some((user) => user === script || user === language),
  );
  return found?.[0] ?? 'cp1252';
}

const garbled = [
  /\ufffd/,
  // UTF-8 read as Windows-1252, 1250 or 1251.
  /[ÂÃ][\u00a0-\u00bf]|â€|[ÄĹ][‚„‡™›]|(?:[РС]\P{ASCII}){4}/u,
  // Another alphabet, or Polish, read as Windows-1252.
  /[À-ÿ]{5}|\p{Ll}[³¹¿]\p{Ll}/u,
  // Question marks in place of letters: whole words, or within a word that is no URL. "Wirklich???" is punctuation.
  /^\?{3}|\s\?{4}|\?\?[\s,]+\?\?|\?\?[a-z]|[a-z]\?[a-z]+(?![\w=-])/,
];

/** What saving a file has done to a text without saying so, or null. `before` is the text that it would replace. */
export function findDamage(text: string, before: string | null): string | null {
  if (/^#(NAME\?|VALUE!|REF!|ERROR!|N\/A)$/.test(text)) return `The spreadsheet left its error ${text} here`;
  // An older encoding puts a question mark for each letter that it lacks.
  const isReplaced =
    before?.length === text.length &&
    text.split('').every((unit, at) => unit === before[at] || (unit === '?' && before.charCodeAt(at) > 0xff));
  const isGarbled = garbled.some((pattern) => pattern.test(text));
  return isReplaced || isGarbled ? 'Letters were lost to a wrong encoding. Save the file as UTF-8' : null;
}
