import { IntlMessageFormat } from 'intl-messageformat';

type Part = ReturnType<IntlMessageFormat['getAst']>[number];

const maxLength = 4000;

/** The parser's numbers for the kinds of part. */
const kinds = { literal: 0, date: 3, time: 4 };

const syntaxCauses: Readonly<Record<string, string>> = {
  EXPECT_ARGUMENT_CLOSING_BRACE: 'a brace is not closed',
  EMPTY_ARGUMENT: 'a placeholder has no name',
  MALFORMED_ARGUMENT: "a placeholder's name is not one word",
  MISSING_OTHER_CLAUSE: 'a plural or select has no "other" case',
  INVALID_ARGUMENT_TYPE: "a placeholder's type is not number, date, time, plural, selectordinal or select",
};

/** Why `text` cannot stand in for the message `original`, or null if it can. */
export function checkMessage(text: string, original: string): string | null {
  if (text.trim() === '') return 'The message is empty';
  if (text.length > maxLength) return `The message is longer than ${maxLength} characters`;
  if (/(?![\n\t])[\p{Cc}\p{Cs}]/u.test(text)) return 'The message contains a control character';
  try {
    return compare(partsOf(text), partsOf(original)) ?? null;
  } catch (error) {
    return describeSyntax(error as Error);
  }
}

function compare(parts: readonly Part[], original: readonly Part[]): string | undefined {
  const [given, wanted] = [namesIn(parts), namesIn(original)];
  const lost = wanted.filter((name) => !given.includes(name));
  const invented = given.filter((name) => !wanted.includes(name));
  const faults = [
    ...(lost.length > 0 ? [`lacks ${lost.join(', ')}`] : []),
    ...(invented.length > 0 ? [`has ${invented.join(', ')}, which the English does not`] : []),
  ];
  // Easy to miss in French or Italian.
  const hint =
    lost.length > 0 && parts.some(hidesPlaceholder) ? ". An apostrophe before { or < hides it: write ’ or ''" : '';
  if (faults.length > 0) return `The message ${faults.join(' and ')}${hint}`;

  const dates = namesIn(original.filter(isDate));
  const falseDate = namesIn(parts.filter(isDate)).find((name) => !dates.includes(name));
  if (falseDate) return `${falseDate} is not a date or a time`;
  // A style that parses may still be one that cannot be applied, and throws here.
  for (const part of parts) {
    if ('style' in part) new IntlMessageFormat([part], 'en').format({ [part.value]: 1 });
  }
  return undefined;
}

function partsOf(text: string): Part[] {
  return flatten(new IntlMessageFormat(text, 'en').getAst());
}

function flatten(parts: readonly Part[]): Part[] {
  return parts.flatMap((part) => {
    if ('children' in part) return [part, ...flatten(part.children)];
    if ('options' in part) return [part, ...Object.values(part.options).flatMap(({ value }) => flatten(value))];
    return [part];
  });
}

function namesIn(parts: readonly Part[]): string[] {
  const names = parts.flatMap((part) => {
    if (part.type === kinds.literal || !('value' in part)) return [];
    return 'children' in part ? `<${part.value}>` : `{${part.value}}`;
  });
  return [...new Set(names)];
}

function isDate({ type }: Part): boolean {
  return type === kinds.date || type === kinds.time;
}

function hidesPlaceholder(part: Part): boolean {
  return part.type === kinds.literal && 'value' in part && /[{<]\w/.test(part.value);
}

function describeSyntax({ message, location }: Error & { location?: { start: { offset: number } } }): string {
  const cause = syntaxCauses[message] ?? (location ? message.toLowerCase().replaceAll('_', ' ') : message);
  return `The message is not valid ICU${location ? ` at character ${location.start.offset + 1}` : ''}: ${cause}`;
}
