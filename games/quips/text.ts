// What the rules and the board both know about writing.
import { tidyLine } from 'parlour/game';

/** In characters. */
export const limits = { answer: 80, prompt: 120, ownPrompts: 4000 } as const;

/** The clock on the page stops this long before the writing does, so that what is typed by then arrives in time. */
export const graceSeconds = 2;

/** In place of an answer that was taken down. Three dots alone can be somebody's joke. */
export const blanked = '[…]';

export function lengthOf(text: string): number {
  return [...text].length;
}

/** A host's prompts, one a line, without empty lines and repeats. */
export function parsePrompts(pasted: string): string[] {
  return [...new Set(pasted.split(/[\n\r]/).map(tidyLine))].filter((line) => line !== '');
}
