import type { MessageKey } from '@parlour/messages';
import type { Page } from './contract.ts';

/** The messages that labels are made from. */
export interface Wording {
  site(key: MessageKey, values?: Readonly<Record<string, string | number>>): string;
  /** The game's own message, if it has one that needs no values. */
  game(key: string): string | undefined;
}

export type Scalar = string | number | boolean | null;

/** These messages speak of the game itself, and not of a field that has the same name. */
const reserved = ['name', 'tagline', 'rules'];

export function isScalar(value: unknown): value is Scalar {
  return value === null || typeof value !== 'object';
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return !isScalar(value) && !Array.isArray(value);
}

/** `pointsToWin` and `points_to_win` both read "Points to win". A key that is no identifier, such as `f5`, stays as it is. */
export function wordsOf(key: string): string {
  if (!/^[a-z]{2}[\w-]*$/.test(key)) return key;
  const words = key.replace(/([a-z\d])([A-Z])/g, '$1 $2').replace(/[_-]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

/** What a field of a view, a move or the options is called. */
export function labelOf({ game }: Wording, key: string, title?: string): string {
  return (reserved.includes(key) ? undefined : game(key)) ?? title ?? wordsOf(key);
}

/** A field's value. Text stays as it is, unless the game has a message `<key>.<value>`. */
export function textOf({ game, site }: Wording, key: string, value: Scalar): string {
  const own = game(`${key}.${value}`);
  if (own !== undefined) return own;
  if (value === null) return site('board.none');
  if (typeof value === 'boolean') return site(value ? 'board.yes' : 'board.no');
  return typeof value === 'number' && !Number.isInteger(value) ? String(Number(value.toFixed(3))) : String(value);
}

/** A value that is offered as a choice, where a word of the rules such as `north` reads better as "North". */
export function choiceOf(wording: Wording, key: string, value: Scalar): string {
  return typeof value === 'string' ? (wording.game(`${key}.${value}`) ?? wordsOf(value)) : textOf(wording, key, value);
}

/** A board's `t` also knows the site's messages that begin with `board.`. */
export function wordingOf({ t, has }: Pick<Page, 't' | 'has'>): Wording {
  function game(key: string): string | undefined {
    const text = has(key) ? t(key) : key;
    // A message that wants values comes back as its key. It was not written as a label.
    return `.${text}`.endsWith(`.${key}`) ? undefined : text;
  }
  return { site: t, game };
}
