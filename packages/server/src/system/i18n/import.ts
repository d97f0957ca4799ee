import { type FileProblem, readFile } from './file.ts';
import { checkEdit, type Message, tidy } from './translation.ts';

const maxProblems = 100;
const maxQuotedLength = 80;

interface ImportPlan {
  changes: { key: string; before: string | null; after: string }[];
  unchanged: number;
  blank: number;
  problems: FileProblem[];
}

/** What a file would change in a language. Messages that it leaves out, or blank, stay as they are. */
export function planImport(messages: readonly Message[], bytes: Uint8Array): ImportPlan {
  const { rows, problems } = readFile(bytes);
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
      const problem = findDamage(after, before) ?? checkEdit(key, after);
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

/** What spreadsheets do to a text without saying so. */
function findDamage(text: string, before: string | null): string | null {
  if (/^#(NAME\?|VALUE!|REF!|ERROR!|N\/A)$/.test(text)) return `The spreadsheet left its error ${text} here`;
  // An older encoding puts a question mark for each letter that it lacks.
  const isReplaced =
    before?.length === text.length &&
    text.split('').every((unit, at) => unit === before[at] || (unit === '?' && before.charCodeAt(at) > 0xff));
  const isGarbled = /\ufffd|\?{3}|[ÂÃ][\u00a0-\u00bf]|â€/.test(text);
  return isReplaced || isGarbled ? 'Letters were lost to a wrong encoding. Save the file as UTF-8' : null;
}

function shorten(key: string): string {
  return key.length > maxQuotedLength ? `${key.slice(0, maxQuotedLength)}…` : key;
}
