import { codePageOf, findDamage } from './encodings.ts';
import { type FileProblem, maxProblems, readFile } from './file.ts';
import { checkEdit, type Message, type Translation, tidy } from './translation.ts';
import { areKin } from './translator.ts';

const maxQuotedLength = 80;

interface ImportPlan {
  changes: { key: string; before: string | null; after: string }[];
  unchanged: number;
  blank: number;
  problems: FileProblem[];
}

/** What a file would change in a language. Messages that it leaves out, or blank, stay as they are. */
export function planImport({ language, messages, originals }: Translation, bytes: Uint8Array): ImportPlan {
  const { rows, problems } = readFile(bytes, codePageOf(language.code));
  const plan: ImportPlan = { changes: [], unchanged: 0, blank: 0, problems };
  const byKey = new Map(messages.map((message) => [message.key.toLowerCase(), message]));
  const firstLines = new Map<Message, number>();

  function take(message: Message, line: number, after: string): string | null {
    const { key, text: before } = message;
    const firstLine = firstLines.get(message);
    if (firstLine !== undefined) return `This key is on line ${firstLine} too`;
    firstLines.set(message, line);
    if (after.trim() === '') plan.blank += 1;
    else if (before !== null && after === tidy(before)) plan.unchanged += 1;
    else {
      const problem = findDamage(after, before) ?? checkEdit(originals, key, after);
      if (problem) return problem;
      plan.changes.push({ key, before, after });
    }
    return null;
  }

  for (const row of rows) {
    if (problems.length >= maxProblems) break;
    const key = row.key.trim();
    const message = byKey.get(key.toLowerCase());
    const problem = message ? take(message, row.line, tidy(row.text)) : 'No message has this key';
    if (problem) problems.push({ line: row.line, message: key ? `${shorten(key)}: ${problem}` : 'The key is empty' });
  }
  if (rows.length === 0 && problems.length === 0) problems.push({ line: null, message: 'The file holds no messages' });
  return { ...plan, problems: problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)).slice(0, maxProblems) };
}

/** Signs that the changes are meant for another language. `all` are the languages on offer. */
export function findWarnings(
  { language }: Translation,
  changes: ImportPlan['changes'],
  all: readonly Translation[],
): string[] {
  const texts = new Map(changes.map(({ key, after }) => [key, after]));
  const source = all
    .filter((other) => !areKin(other.language.code, language.code))
    .find(({ messages }) => messages.filter(({ key, text }) => text === texts.get(key)).length > texts.size / 2);
  if (source) return [`Most of these messages are the same as in ${source.language.name}`];
  const script = lettersOf(language.code);
  const foreign = changes.filter(({ after }) => script && /\p{L}/u.test(after) && !script.test(after));
  return foreign.length > texts.size / 2 ? [`Most of these messages are not in the script of ${language.name}`] : [];
}

/** Finds a letter of the language's script. Null for a script that Unicode does not list. */
function lettersOf(code: string): RegExp | null {
  const { script = '' } = new Intl.Locale(code).maximize();
  if (['Hans', 'Hant', 'Jpan', 'Kore'].includes(script)) return /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/u;
  try {
    return new RegExp(`\\p{sc=${script}}`, 'u');
  } catch {
    return null;
  }
}

function shorten(key: string): string {
  return key.length > maxQuotedLength ? `${key.slice(0, maxQuotedLength)}…` : key;
}
