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

/** The level at which the computer plays, which this browser remembers. */
export function useBotLevel(): [BotLevel, (level: BotLevel) => void] {
  const [level, setLevel] = useState(recall);

  function choose(chosen: BotLevel): void {
    setLevel(chosen);
    store(storageKey, chosen);
  }

  return [level, choose];
}

function recall(): BotLevel {
  return levels.find((level) => level === readStored(storageKey)) ?? firstLevel;
}
