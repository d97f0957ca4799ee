import { z } from 'zod';
import { chatLimits } from './chat-limits.ts';

/** Before tidying, in UTF-16 units: room for 24 of the longest emoji, and a quick refusal of the rest. */
const maxLength = 1024;
/** Fully pointed Hebrew and stacked Tibetan put five or six marks on a letter. */
const maxMarks = 6;
/** The longest emoji join ten code points into one character. */
const maxCodePoints = 16;

const control = /[\p{Cc}\p{Zl}\p{Zp}]/u;
const loneSurrogate = /\p{Cs}/u;
/** Embeddings, overrides and isolates would reorder the text around a name. The plain direction marks are harmless. */
const bidiControl = /[\u202A-\u202E\u2066-\u2069]/u;
/** Unicode files the braille blank and the null notehead as symbols, but they draw nothing. */
const visible = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800\u{1D159}]/u;
const stackingMarks = /[\p{Mn}\p{Me}]/gu;

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

function tidy(name: string): string {
  return name.trim().replace(/[\t\p{Zs}\uFEFF]+/gu, ' ');
}

function isTower(character: string): boolean {
  return (character.match(stackingMarks)?.length ?? 0) > maxMarks || [...character].length > maxCodePoints;
}

function problemWith(what: string, name: string, maxCharacters: number): string | null {
  if (control.test(name)) return `${what} cannot contain line breaks or other control characters`;
  if (loneSurrogate.test(name)) return `${what} cannot contain half of a Unicode surrogate pair`;
  if (bidiControl.test(name)) return `${what} cannot contain characters that override the direction of text`;
  if (!visible.test(name)) return `${what} needs at least one visible character`;
  const characters = Array.from(graphemes.segment(name), ({ segment }) => segment);
  if (characters.length > maxCharacters) {
    return `${what} can have at most ${maxCharacters} characters, and this one has ${characters.length}`;
  }
  if (characters.some(isTower)) return `${what} cannot pile so many combining marks on one character`;
  return null;
}

function lineOfUpTo(what: string, maxCharacters: number, mayBeEmpty: boolean): z.ZodString {
  return z
    .string()
    .max(maxLength, { error: `${what} can have at most ${maxCharacters} characters`, abort: true })
    .overwrite(tidy)
    .superRefine((name, context) => {
      const problem = mayBeEmpty && name === '' ? null : problemWith(what, name, maxCharacters);
      if (problem !== null) context.addIssue(problem);
    })
    .describe(
      `${mayBeEmpty ? 0 : 1} to ${maxCharacters} visible characters in any script. It is trimmed, and runs of spaces become one`,
    );
}

export const nameSchema = lineOfUpTo('A name', 24, false);
export const roomName = lineOfUpTo('A name', 60, true);
/** It is put into ICU messages, in which these characters are syntax. */
export const siteName = lineOfUpTo('A name', 40, false).refine(
  (name) => !/[{}<>#]/.test(name),
  "A site's name cannot contain { } < > or #",
);
export const chatText = lineOfUpTo('A message', chatLimits.characters, false);
