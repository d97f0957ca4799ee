import { checkMessage, english, isMessageKey } from '@parlour/messages';

/** The one form in which a message is stored, whichever keyboard or file it came from. No-break spaces stay. */
export function tidy(text: string): string {
  const lines = text.replace(/\r\n?/g, '\n').normalize();
  const start = lines.search(/[^ \t\n]/);
  let end = lines.length;
  while (end > 0 && ' \t\n'.includes(lines.charAt(end - 1))) end -= 1;
  return lines.slice(start, end);
}

/** Why this text cannot be served for the key, or null. The shipped English is what says which values the code gives. */
export function checkEdit(key: string, text: string): string | null {
  return isMessageKey(key) ? checkMessage(text, english[key]) : 'No message has this key';
}
