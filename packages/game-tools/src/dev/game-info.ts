import { createHash } from 'node:crypto';
import { botLevelsOf, jsonSchemaOf } from '@parlour/engine';
import { type Game, messageKeysOf, messagesOf } from '@parlour/loader';
import { shippedLanguages } from '@parlour/messages';
import type { GameInfo } from './protocol.ts';
import { keyOf } from './sandbox.ts';

/** Where a game's board is served. */
export function folderOf({ board }: Game): string {
  if (!board) return 'default';
  const hash = createHash('sha256');
  for (const bytes of board.values()) hash.update(bytes);
  return `board-${hash.digest('hex').slice(0, 16)}`;
}

function siteMessages(language: string): Record<string, string> {
  const { messages = {} } = shippedLanguages.find(({ code }) => code === language) ?? {};
  return Object.fromEntries(Object.entries<string>(messages).filter(([key]) => key.startsWith('board.')));
}

export function infoOf(game: Game): GameInfo {
  const { rules, board } = game;
  const levels = botLevelsOf(rules);
  const languages = Object.entries(messagesOf([rules]));
  return {
    key: keyOf(rules),
    id: rules.id,
    seats: rules.seats,
    // Here a bot can also play the example moves.
    levels: levels.length > 0 ? levels : ['easy'],
    joinsLate: rules.join !== undefined,
    optionsSchema: rules.schemas?.options ? (jsonSchemaOf(rules.schemas.options, 'input') ?? {}) : null,
    moveSchema: jsonSchemaOf(rules.schemas?.move, 'input'),
    icon: rules.icon ?? null,
    board: folderOf(game),
    hasStyles: board?.has('board.css') ?? true,
    messageKeys: messageKeysOf(rules),
    messages: Object.fromEntries(languages.map(([code, texts]) => [code, { ...siteMessages(code), ...texts }])),
  };
}
