import { IntlMessageFormat } from 'intl-messageformat';
import type { Answer, Command, GameInfo, Position, Sight } from '../dev/protocol.ts';

/** What the workbench tells a device's frame. */
export interface Scene extends Omit<Position, 'state' | 'sights'>, Sight {
  readonly game: GameInfo;
  readonly names: readonly string[];
  readonly language: string;
  readonly theme: string;
  /** Tells this match's drafts from another's. */
  readonly matchKey: string;
}

/** What a frame tells the workbench. */
export type Report = { readonly ready: true } | { readonly notice: string };

const firstNames = ['Amber', 'Birch', 'Cedar', 'Dune', 'Ember', 'Fern', 'Gorse', 'Hazel', 'Iris', 'Juniper'];

export function nameOf(seat: number): string {
  const round = Math.floor(seat / firstNames.length);
  return `${firstNames[seat % firstNames.length]}${round > 0 ? ` ${round + 1}` : ''}`;
}

export async function send(command: Command): Promise<Answer> {
  try {
    return await (await fetch('/command', { method: 'POST', body: JSON.stringify(command) })).json();
  } catch {
    return { refused: 'parlour game dev is not running' };
  }
}

export interface Text {
  t(key: string, values?: Readonly<Record<string, string | number>>): string;
  has(key: string): boolean;
}

/** A game's messages, as the site gives them to its board. */
export function textOf({ messages, messageKeys: { prefix } }: GameInfo, language: string): Text {
  const find = (key: string): string | undefined => messages[language]?.[key] ?? messages.en?.[key];
  return {
    has: (key) => find(prefix + key) !== undefined,
    t(key, values): string {
      const message = find(prefix + key) ?? find(key);
      return message === undefined ? key : String(new IntlMessageFormat(message, language).format(values));
    },
  };
}
