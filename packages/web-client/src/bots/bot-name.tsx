import type { VNode } from 'preact';
import './bot-name.css';

/** A bot's name in one line. Where room is short it loses its level, then letters, but never its number. */
export function BotName({ name }: { name: string }): VNode {
  const [, word = name, number, level] = name.match(/^([^(]*?)(\s*\p{Nd}+)?(\s*\(.*)?$/u) ?? [];
  return (
    <span class="bot-name">
      <span>
        <span class="bot-name-word">{word}</span>
        {number}
      </span>
      <span>{level}</span>
    </span>
  );
}
