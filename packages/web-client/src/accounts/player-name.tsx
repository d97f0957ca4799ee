import type { Player } from '@parlour/protocol';
import type { VNode } from 'preact';
import type { Translator } from '../i18n/translator.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import './player-name.css';

type Named = Pick<Player, 'name' | 'kind' | 'level'>;

/** A name for use inside a sentence. The server words neither a bot nor an erased player. */
export function nameOf({ name, level }: Named, t: Translator['t']): string {
  if (name === '') return t('player.erased');
  // A bot that has been numbered among others is worded already.
  return level && name === `Bot (${level})` ? t('bot.name', { level }) : name;
}

/** The server begins a bot account's name with its label. */
export function withoutLabel(name: string): string {
  return name.replace(/^BOT /, '');
}

/** A guest may take any name, so theirs comes with a mark that no name can imitate or push out of sight. */
export function PlayerName({ player }: { player: Named }): VNode {
  const { t } = useTranslation();
  const erased = player.name === '';
  const isBot = player.kind === 'bot_account';
  return (
    <span class="player-name" data-erased={erased} data-bot={isBot}>
      {isBot && <span class="bot-mark">BOT </span>}
      <bdi>{isBot ? withoutLabel(player.name) : nameOf(player, t)}</bdi>
      {player.kind === 'guest' && !erased && <span class="guest-mark"> {t('player.guest')}</span>}
    </span>
  );
}
