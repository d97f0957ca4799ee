import { botLevels, botLevelsOf, maxSeats, type Rules } from '@parlour/engine';
import { checkMessage, english, isMessageKey } from '@parlour/messages';
import { z } from 'zod';
import manifest from '../../../package.json' with { type: 'json' };
import { messageKeysOf, messagesOf } from './messages.ts';

const maxIconLength = 65_536;
const maxMessages = 2000;
const maxMinutes = 365 * 24 * 60;
/** Postgres's `integer`. */
const maxVersion = 2 ** 31 - 1;

function must<Value>(expected: string, test: (value: Value) => unknown): z.ZodType<Value> {
  return z.custom<Value>((value) => test(value as Value), `must be ${expected}`);
}

function text(expected: string, pattern: RegExp): z.ZodType<string> {
  return must<string>(expected, (value) => typeof value === 'string' && pattern.test(value));
}

function whole(min: number, max: number): z.ZodType<number> {
  return must<number>(
    `a whole number from ${min} to ${max}`,
    (value) => Number.isInteger(value) && value >= min && value <= max,
  );
}

function range(most: number): z.ZodType<{ min: number; max: number }> {
  return z
    .object({ min: whole(1, most), max: whole(1, most) }, 'must be {min, max}')
    .refine(({ min, max }) => min <= max, 'must not have a min above its max');
}

const hook = must('a function', (value) => typeof value === 'function');
const schema = must<{ '~standard'?: { validate?: unknown } } | null>(
  "a Standard Schema, such as one of zod's",
  (value) => typeof value?.['~standard']?.validate === 'function',
);
const messageKey = text('at most 128 letters, digits, dots, hyphens and underscores', /^[\w.-]{1,128}$/);
const tunableKey = text('one word of at most 60 letters and digits, and not "offered"', /^(?!offered$)[a-z]\w{0,59}$/i);
const tunable = z
  .object({ description: z.string(), unit: z.string(), default: z.int(), min: z.int(), max: z.int() })
  .refine(({ min, max, default: value }) => min <= value && value <= max, 'must have a default from min to max');

const release = z.object({ needs: text('a version such as 0.2.0', /^\d+(\.\d+){0,2}$/).optional() });

const shape = z.object({
  id: text('at most 64 small letters, digits, hyphens and underscores', /^[a-z0-9][a-z0-9_-]{0,63}$/),
  version: whole(1, maxVersion),
  seats: range(maxSeats),
  minutes: range(maxMinutes).optional(),
  setup: hook,
  status: hook,
  play: hook,
  firstGame: z
    .object(
      { seats: whole(1, maxSeats), options: z.record(z.string(), z.json(), 'must be an object') },
      'must be {seats, options}',
    )
    .optional(),
  view: hook,
  ...z.object({ legalMoves: hook, timeout: hook, drop: hook, join: hook, imagine: hook }).partial().shape,
  replayView: hook.optional(),
  ...z
    .object({ blank: hook, written: hook, freeText: z.array(z.string()), habits: hook, unranked: z.boolean() })
    .partial().shape,
  ...z.object({ vacation: hook, notices: hook, heavy: z.boolean(), substitute: z.enum(botLevels) }).partial().shape,
  bot: z
    .object({ choose: hook, remember: hook.optional(), deeper: z.partialRecord(z.enum(botLevels), hook).optional() })
    .optional(),
  terminal: z.object({ hint: z.string(), draw: hook, parse: hook }).optional(),
  schemas: z.object({ options: schema, move: schema, view: schema }).partial().optional(),
  tunables: z.record(tunableKey, tunable).optional(),
  messages: z
    .record(text('a language tag, such as en or pt-BR', /^[a-z]{2,3}(-\w{2,8})*$/), z.record(messageKey, z.string()))
    .optional(),
  messageKeys: z
    .object({ prefix: text('a key of at most 65 characters', /^[\w.-]{0,65}$/), name: messageKey, tagline: messageKey })
    .partial()
    .optional(),
  icon: must<string>(
    `SVG markup of at most ${maxIconLength} characters`,
    (icon) => typeof icon === 'string' && icon.length <= maxIconLength && /<svg[\s>]/.test(icon),
  ).optional(),
  board: must('a URL or a path', (board) => board instanceof URL || typeof board === 'string').optional(),
});

/** Throws the first reason why `value` cannot be served as a game. Whether it plays well is for `game test` to say. */
export function validate(value: unknown): Rules {
  if (typeof value !== 'object' || value === null) {
    throw new Error('its default export must be a rules object, or a list of them');
  }
  // First, since a game for a later Parlour may have a shape that this one does not know.
  const { needs = '0' } = parse(release, value);
  if (needs.localeCompare(manifest.version, 'en', { numeric: true }) > 0) {
    throw new Error(`it needs Parlour ${needs} or later, and this is ${manifest.version}`);
  }
  parse(shape, value);
  const rules = value as Rules;
  if (rules.substitute && !botLevelsOf(rules).includes(rules.substitute))
    throw new Error(`substitute must be a level of bot that the game has, and it has no ${rules.substitute} one`);
  checkMessages(rules);
  return rules;
}

function parse<Value>(type: z.ZodType<Value>, value: unknown): Value {
  const { data, error } = type.safeParse(value);
  const [issue] = error?.issues ?? [];
  if (!issue) return data as Value;
  const { message } = (issue.code === 'invalid_key' && issue.issues[0]) || issue;
  throw new Error(`${issue.path.join('.')}${message.startsWith('must') ? '' : ':'} ${message}`);
}

function checkMessages(rules: Rules): void {
  const languages = messagesOf([rules]);
  const originals = languages.en ?? {};
  if (Object.keys(originals).length > maxMessages) throw new Error(`it has over ${maxMessages} messages`);
  const { name, tagline } = messageKeysOf(rules);
  for (const [code, texts] of Object.entries(languages)) {
    for (const [key, text] of Object.entries(texts)) {
      const isListed = key === name || key === tagline;
      const problem = findProblem(key, text, originals[key], isListed);
      if (problem) throw new Error(`the message ${key} (${code}): ${problem}`);
    }
  }
}

function findProblem(key: string, text: string, original: string | undefined, isListed: boolean): string | null {
  if (original === undefined) return 'It has no English';
  if (isMessageKey(key) && english[key] !== original) return "The key is one of Parlour's own";
  if (text === '' && original === '') return null;
  // Lists and mail have no values to put in a name or a tagline.
  return checkMessage(text, original) ?? (isListed && checkMessage(text, '') ? 'It may have no placeholder' : null);
}
