import { useStore } from '@parlour/client-kit/store.ts';
import type { Player } from '@parlour/protocol';
import { createPortal, type VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import type { PlayerClient } from '../session/session.ts';
import { Panel } from './panel.tsx';
import { lastRead, mutedForMe } from './remembered.ts';
import { useChat } from './use-chat.ts';
import './chat.css';

interface ChatButtonProps {
  readonly chatId: string;
  /** Those who are there now. */
  readonly people: readonly Player[];
}

export function ChatButton(props: ChatButtonProps): VNode | null {
  const { session } = useServices();
  const visitor = useStore(session.visitor);
  const account = useStore(session.account);
  return visitor.state === 'known' && account ? <Opener {...props} client={visitor.client} myId={account.id} /> : null;
}

function Opener({
  chatId,
  people,
  client,
  myId,
}: ChatButtonProps & { client: PlayerClient; myId: string }): VNode | null {
  const { t } = useTranslation();
  const { chat, draft } = useChat(client, chatId, myId);
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const read = useStore(lastRead).get(chatId) ?? 0;
  const muted = useStore(mutedForMe);
  const latest = chat?.messages.at(-1)?.id ?? 0;
  useEffect(() => {
    if (isOpen && latest > read) lastRead.note(chatId, latest);
  }, [isOpen, chatId, latest, read]);

  // The host needs the button to turn the chat on again.
  if (!chat || (!chat.enabled && chat.hostId !== myId && !isOpen)) return null;
  const unread = isOpen
    ? 0
    : chat.messages.filter(({ id, player }) => id > read && player.id !== myId && !muted.has(player.id)).length;

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }

  return (
    <>
      <button
        ref={button}
        type="button"
        class="chat-button"
        aria-label={t('chat.open', { unread })}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M4 2h8a3 3 0 0 1 3 3v4a3 3 0 0 1-3 3H8l-4 3v-3a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3z" />
        </svg>
        {t('chat.title')} {unread > 0 && <span class="chat-unread">{unread}</span>}
      </button>
      {isOpen && createPortal(<Panel {...{ chat, draft, people, client, myId }} onClose={close} />, document.body)}
    </>
  );
}
