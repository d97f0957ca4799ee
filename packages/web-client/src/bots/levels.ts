import type { BotLevel } from '@parlour/games';
import type { MessageKey } from '@parlour/messages';
import { useState } from 'preact/hooks';

export const levelNames: Readonly<Record<BotLevel, MessageKey>> = {
  easy: 'bot.easy',
  medium: 'bot.medium',
  hard: 'bot.hard',
};
export const levels = Object.keys(levelNames) as BotLevel[];

const storageKey = 'parlour.botLevel';
const firstLevel = 'medium';

/** The level at which the computer plays, which this browser remembers. */
export function useBotLevel(): [BotLevel, (level: BotLevel) => void] {
  const [level, setLevel] = useState(recall);

  function choose(chosen: BotLevel): void {
    setLevel(chosen);
    try {
      localStorage.setItem(storageKey, chosen);
    } catch {
      // Storage may be full or forbidden. The choice then lasts as long as the page.
    }
  }

  return [level, choose];
}

function recall(): BotLevel {
  try {
    return levels.find((level) => level === localStorage.getItem(storageKey)) ?? firstLevel;
  } catch {
    return firstLevel;
  }
}
