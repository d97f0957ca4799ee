import type { BotLevel } from '@parlour/engine';
import type { MessageKey } from '@parlour/messages';
import { useState } from 'preact/hooks';
import { readStored, store } from '../ui/storage.ts';

export const levelNames: Readonly<Record<BotLevel, MessageKey>> = {
  easy: 'bot.easy',
  medium: 'bot.medium',
  hard: 'bot.hard',
};
export const levels = Object.keys(levelNames) as BotLevel[];

const storageKey = 'parlour.botLevel';
const firstLevel = 'medium';

/** The level that was wanted, or the nearest that a game has. Every game's levels start from the easiest. */
export function nearestLevel(wanted: BotLevel, offered: readonly BotLevel[]): BotLevel {
  return offered.includes(wanted) ? wanted : (offered.at(-1) ?? wanted);
}

/** The level at which the computer plays, which this browser remembers. */
export function useBotLevel(offered: readonly BotLevel[] = levels): [BotLevel, (level: BotLevel) => void] {
  const [level, setLevel] = useState(recall);

  function choose(chosen: BotLevel): void {
    setLevel(chosen);
    store(storageKey, chosen);
  }

  return [nearestLevel(level, offered), choose];
}

function recall(): BotLevel {
  return levels.find((level) => level === readStored(storageKey)) ?? firstLevel;
}
