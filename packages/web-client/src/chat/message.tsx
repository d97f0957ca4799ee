import { useAction } from '@parlour/client-kit/use-action.ts';
import type { Chat, ChatMessage, Player } from '@parlour/protocol';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PlayerName } from '../accounts/player-name.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import type { PlayerClient } from '../session/session.ts';
import { ErrorLine } from '../ui/notices.tsx';
import { mutedForMe } from './remembered.ts';

/** A chat, and who is reading it. */
export interface Talk {
  readonly chat: Chat;
  readonly people: readonly Player[];
  readonly client: PlayerClient;
  readonly myId: string;
}

interface MessageProps extends Talk {
  readonly message: ChatMessage;
  /** Its actions are on show. */
  readonly isChosen: boolean;
  onToggle(): void;
  onDone(): void;
}

export function Message(props: MessageProps): VNode {
  const { t, isolate } = useTranslation();
  const { message, people, myId, isChosen, onToggle } = props;
  // The page hears of a new name, and the chat does not.
  const player = people.find(({ id }) => id === message.player.id) ?? message.player;
  return (
    <div class="chat-message" data-mine={player.id === myId}>
      <p>
        <PlayerName player={player} />
        <span class="chat-text" dir="auto">
          {message.text}
        </span>
      </p>
      <button
        type="button"
        class="chat-more"
        aria-label={t('chat.actions', { name: isolate(player.name) })}
        aria-expanded={isChosen}
        onClick={onToggle}
      >
        ⋯
      </button>
      {isChosen && <Actions {...props} />}
    </div>
  );
}

function Actions({ chat, message, people, client, myId, onDone }: MessageProps): VNode {
  const { t } = useTranslation();
  const { run, error } = useAction();
  const [isReported, setReported] = useState(false);
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => row.current?.scrollIntoView({ block: 'nearest' }), []);
  const [chatId, messageId, playerId] = [chat.id, message.id, message.player.id];
  const [isMine, isHost] = [playerId === myId, chat.hostId === myId];
  const mayMute = isHost && !isMine && !chat.mutedIds.includes(playerId) && people.some(({ id }) => id === playerId);

  const action = (label: string, work: () => Promise<unknown>): VNode => (
    <button type="button" class="button" onClick={() => run(work)}>
      {label}
    </button>
  );

  async function report(): Promise<void> {
    await client.call('chat.report', { chatId, messageId });
    setReported(true);
  }

  async function muteForMe(): Promise<void> {
    mutedForMe.note(playerId, Date.now());
    onDone();
  }

  return (
    <div ref={row} class="chat-actions">
      {!isMine && action(t('chat.muteForMe'), muteForMe)}
      {!isMine && action(t('chat.report'), report)}
      {mayMute &&
        action(t('chat.mute'), () => client.call('chat.mute', { chatId, playerId, muted: true }).then(onDone))}
      {(isMine || isHost) &&
        action(t(isMine ? 'chat.delete' : 'chat.takeDown'), () =>
          client.call('chat.takeDown', { chatId, messageId }).then(onDone),
        )}
      {isReported && <p class="hint">{t('chat.reported')}</p>}
      <ErrorLine error={error} />
    </div>
  );
}
