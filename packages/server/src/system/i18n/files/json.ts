import { countLineBreaks, type Reading, unreadable } from './rows.ts';

const tokens = /"[^"\\]*(?:\\.[^"\\]*)*"|[^\s:,"{}[\]]+|[{}[\]\n]/g;

export function writeJson(rows: readonly { key: string; text: string }[]): string {
  return `${JSON.stringify(Object.fromEntries(rows.map(({ key, text }) => [key, text])), null, 2)}\n`;
}

/** Reads one object of texts by key. */
export function readJson(text: string): Reading {
  try {
    if (Array.isArray(JSON.parse(text))) return unreadable(1, 'Expected one object of messages by key, not a list');
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /at position (\d+)/.exec(message)?.[1];
    const line = position === undefined ? null : 1 + countLineBreaks(text.slice(0, Number(position)));
    return unreadable(line, `The file is not valid JSON: ${message.replace(/( in JSON)? at position.*/, '')}`);
  }
  return readMembers(text);
}

/** Walks valid JSON, since parsing it forgets the lines, and all but the last of a repeated key. */
function readMembers(text: string): Reading {
  const rows: Reading['rows'] = [];
  let line = 1;
  let key: string | null = null;
  for (const [token] of text.replace('{', ' ').matchAll(tokens)) {
    if (token === '\n') line += 1;
    else if (token === '}') break;
    else if (key === null) key = JSON.parse(token) as string;
    else if (token === 'null' || token.startsWith('"')) {
      rows.push({ line, key, text: (JSON.parse(token) as string | null) ?? '' });
      key = null;
    } else return unreadable(line, 'Expected a message in quotes. The file is one flat object of messages by key');
  }
  return { rows, problems: [] };
}
