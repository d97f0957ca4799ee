import { RulesFault } from './fault.ts';
import { isObject } from './json.ts';
import type { MatchState } from './match.ts';
import type { Notice, Rules } from './rules.ts';

/** In characters of JSON. */
const maxValuesLength = 2000;

function findFlaw({ messages }: Rules, seats: number, { seat, key, values = {} }: Notice): string | null {
  if (!Number.isInteger(seat) || seat < 0 || seat >= seats) return `a seat below ${seats}`;
  if (typeof messages?.en?.[key] !== 'string') return "the key of one of the game's English messages";
  const isPlain = (value: unknown): boolean => typeof value === 'string' || Number.isFinite(value);
  if (!isObject(values) || !Object.values(values).every(isPlain)) return 'values that are strings or numbers';
  return JSON.stringify(values).length > maxValuesLength ? `values of at most ${maxValuesLength} characters` : null;
}

/** What the rules would tell players of a change: the first notice for each seat. Throws if one makes no sense. */
export function readNotices(rules: Rules, before: MatchState, after: MatchState): Notice[] {
  if (!rules.notices || before.game === null || before.game === after.game || after.endedAt !== null) return [];
  const notices = rules.notices(before.game, after.game);
  if (!Array.isArray(notices)) throw new RulesFault('notices must return a list');
  const firsts = new Map<number, Notice>();
  for (const notice of notices) {
    const flaw = findFlaw(rules, after.occupants.length, Object(notice));
    if (flaw !== null) throw new RulesFault(`A notice must have ${flaw}, but is ${JSON.stringify(notice)}`);
    if (!firsts.has(notice.seat)) firsts.set(notice.seat, notice);
  }
  return [...firsts.values()];
}
