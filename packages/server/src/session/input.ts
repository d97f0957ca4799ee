import { type Command, invalidInput, maxInputDepth, type Problem, Refusal } from '@parlour/protocol';
import type { core } from 'zod';

const maxProblems = 10;
const maxProblemLength = 200;
/** Under the `u` flag, a whole surrogate pair is one character outside this range. */
const loneSurrogate = /[\ud800-\udfff]/u;

interface Flaw {
  readonly path: string[];
  readonly message: string;
}

/** Gives the input as its handler receives it, or a refusal that names each field at fault. */
export function parseInput(command: Command, input: unknown): unknown {
  const flaw = findFlaw(input, 1);
  if (flaw) return invalidInput(shorten(flaw.path.join('.')), flaw.message);
  const parsed = command.input.safeParse(input);
  if (parsed.success) return parsed.data;
  // Parsed again, so that a sound input does not pay for the wording.
  const problems = (command.input.safeParse(input, { error: inPlainWords }).error?.issues ?? [])
    .slice(0, maxProblems)
    .map(({ path, message }): Problem => ({ path: shorten(path.join('.')), message: shorten(message) }));
  return new Refusal('invalid_input', { problems });
}

const typeNames: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
};

/** For the issues that a schema has no words of its own for. */
function inPlainWords(issue: core.$ZodRawIssue): string {
  const unit = issue.origin === 'string' ? ' characters' : issue.origin === 'array' ? ' items' : '';
  const verb = unit ? 'have' : 'be';
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'This is missing' : `This must be ${typeNames[issue.expected] ?? 'an object'}`;
    case 'too_small':
      if (unit && issue.minimum === 1) return 'This must not be empty';
      return `This must ${verb} ${issue.inclusive === false ? 'more than' : 'at least'} ${issue.minimum}${unit}`;
    case 'too_big':
      return `This must ${verb} ${issue.inclusive === false ? 'less than' : 'at most'} ${issue.maximum}${unit}`;
    case 'invalid_value':
      return `Choose one of ${issue.values.join(', ')}`;
    case 'unrecognized_keys':
      return `There is no field named ${issue.keys.join(', ')}`;
    default:
      return issue.format === 'email' ? 'This is not an email address' : 'This is not in a form that is accepted';
  }
}

/** Finds what JSON allows but Postgres, or code that recurses, would fail on, even in fields of no fixed schema. */
function findFlaw(value: unknown, depth: number): Flaw | null {
  if (typeof value === 'string') return findTextFlaw(value);
  if (typeof value === 'number')
    return Number.isFinite(value) ? null : { path: [], message: 'The number is too large' };
  if (typeof value !== 'object' || value === null) return null;
  if (depth > maxInputDepth) return { path: [], message: `Nested more than ${maxInputDepth} levels deep` };
  for (const key in value) {
    if (key === '__proto__') return { path: [key], message: 'This key is reserved' };
    const keyFlaw = findTextFlaw(key);
    if (keyFlaw) return keyFlaw;
    const flaw = findFlaw((value as Record<string, unknown>)[key], depth + 1);
    if (flaw) return { path: [key, ...flaw.path], message: flaw.message };
  }
  return null;
}

function findTextFlaw(text: string): Flaw | null {
  if (text.includes('\0')) return { path: [], message: 'Contains a NUL character' };
  if (loneSurrogate.test(text)) return { path: [], message: 'Contains half of a surrogate pair' };
  return null;
}

/** Problems quote the caller's own keys, which may be of any length. */
function shorten(text: string): string {
  if (text.length <= maxProblemLength) return text;
  return `${text.slice(0, maxProblemLength).replace(loneSurrogate, '')}…`;
}
