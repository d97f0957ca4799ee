import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

/** Whole words or phrases. With a `*` at one end, the word may go on there. */
export interface WordLists {
  readonly masked: readonly string[];
  readonly allowed: readonly string[];
}

/** Gives a text of the same length, with asterisks for its rude words. */
export type Mask = (text: string) => string;

type Span = readonly [start: number, end: number];

const list = (words: string): string[] => words.trim().split(/,\s*/);

/** The library knows only English. Words that are harmless in English, such as "bite" and "con", are left out. */
const french = list(`
  bougnoul*, branleur, branleuse, chiasse, chier, conard, connard, connasse, couille, emmerd*, encul*, enfoiré, fdp,
  merde, merdeux, merdique, nègre, négresse, nique ta, niquer, ntm, pédé, pétasse, poufiasse, pouffiasse, putain, pute,
  salaud, salopard, salope, ta gueule, tarlouze, youpin`);

/** Everyday French, and names, that the library takes for rude English. */
const innocent = list(`
  retard, retards, retarder, râp*, rapper, rappers, rapped, rapping, cumin, booby, cocky, cocker, dicker, fu, bitche,
  niggard*, shiitake*, shitake*, van dyke, moby dick, cum laude`);

/** These count inside a longer word too. Any other does not, or Essex, Dickinson and "assez" would be masked. */
const rudeAnywhere = new Set(
  list('bastard, bitch, blowjob, cunt, dildo, ejaculate, fellatio, fuck, masturbate, nigger, orgasm, shit'),
);
/** Shorter matches are abbreviations, which begin harmless words such as Fukuoka. */
const shortestAnywhere = 4;
const beginning = /^(|big|dumb|jack)$/i;
const ending = /^(|e?s|e?d|e?rs?|in|ing|g|y|ies|gots?|heads?|holes?|face|uckers?|hub|o)$/i;
const longestAffix = 20;

const english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

function findEnglish(text: string): Span[] {
  return english.getAllMatches(text).flatMap((match): Span[] => {
    const [start, end] = [match.startIndex, match.endIndex + 1];
    // The library reads digits as letters, even in a plain number.
    if (!/\p{L}/u.test(text.slice(start, end))) return [];
    const before = /[\p{L}\p{M}]*$/u.exec(text.slice(Math.max(0, start - longestAffix), start))?.[0] ?? '';
    const after = /^[\p{L}\p{M}]*/u.exec(text.slice(end, end + longestAffix))?.[0] ?? '';
    const word = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '';
    const isRude =
      (rudeAnywhere.has(word) && end - start >= shortestAnywhere) ||
      (beginning.test(before) && ending.test(withoutRepeats(after, text.charAt(end - 1))));
    return isRude ? [[start - before.length, end + after.length]] : [];
  });
}

/** What follows a match, once its last letter has stopped repeating. */
function withoutRepeats(after: string, last: string): string {
  let index = 0;
  while (after[index] === last) index++;
  return after.slice(index);
}

/** Changes letters one for one, so that places in the result are places in the text. */
function eachLetter(text: string, change: (letter: string) => string): string {
  return text.replace(/[^\d a-z]/gu, (letter) => {
    const changed = change(letter);
    return changed.length === letter.length ? changed : letter;
  });
}

function lowerCase(text: string): string {
  return eachLetter(text, (letter) => (letter === '’' ? "'" : letter.toLowerCase()));
}

function withoutAccents(text: string): string {
  return eachLetter(lowerCase(text), (letter) => letter.normalize('NFKD').replace(/[\u0300-\u036f]/g, ''));
}

/** Entries hold no character that a pattern treats as special, but for `*`. */
function makeFinder(
  entries: readonly string[],
  fold: (text: string) => string,
  plural: string,
): (text: string) => Span[] {
  const letter = '[\\p{L}\\p{M}]';
  const cores = (isOpen: boolean): string =>
    entries
      .filter((entry) => entry.startsWith('*') === isOpen)
      // The longest first, so that a phrase wins over its first word.
      .sort((one, other) => other.length - one.length)
      .map((entry) => fold(entry).replace(/^\*/, '').replace(/\*$/, `${letter}*`))
      .join('|') || '(?!)';
  const pattern = new RegExp(`(?:(?<!${letter})(?:${cores(false)})|${cores(true)})${plural}(?!${letter})`, 'gu');
  return (text) => Array.from(fold(text).matchAll(pattern), ({ index, 0: found }) => [index, index + found.length]);
}

/** The filter: the library's English, some French, and what administrators have added. */
export function makeMask({ masked, allowed }: WordLists): Mask {
  const findListed = makeFinder([...french, ...masked], withoutAccents, 's?');
  // Accents count here, since "râpe" is a grater.
  const findInnocent = makeFinder(innocent, lowerCase, '');
  const findAllowed = makeFinder(allowed, lowerCase, '');
  return (text) => {
    const rude = [...outside(findEnglish(text), () => findInnocent(text)), ...findListed(text)];
    if (rude.length === 0) return text;
    const units = text.split('');
    for (const [start, end] of outside(rude, () => findAllowed(text))) units.fill('*', start, end);
    return units.join('').replace(/\p{Cs}/gu, '*');
  };
}

/** The spans that do not lie within one of the exceptions. */
function outside(spans: Span[], findExceptions: () => Span[]): Span[] {
  const exceptions = spans.length > 0 ? findExceptions() : [];
  return spans.filter(([start, end]) => !exceptions.some(([from, to]) => from <= start && end <= to));
}

/** A move with each string masked that lies under one of these keys, at any depth. */
export function maskFields(value: unknown, keys: readonly string[], mask: Mask, isText = keys.includes('')): unknown {
  if (typeof value === 'string') return isText ? mask(value) : value;
  if (Array.isArray(value)) return value.map((item) => maskFields(item, keys, mask, isText));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, maskFields(item, keys, mask, isText || keys.includes(key))]),
  );
}
