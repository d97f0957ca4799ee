import { useStore } from '@parlour/client-kit/store.ts';
import { useAction } from '@parlour/client-kit/use-action.ts';
import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { ErrorLine } from '../ui/notices.tsx';
import type { Talk } from './message.tsx';
import { mutedForMe } from './remembered.ts';

/** The host's switches, and the way to undo each mute. Nothing for a reader who has neither. */
export function Options({ chat, people, client, myId }: Talk): VNode | null {
  const { t, isolate } = useTranslation();
  const { run, error } = useAction();
  const muted = useStore(mutedForMe);
  const [chatId, isHost] = [chat.id, chat.hostId === myId];
  const known = new Map([...chat.messages.map(({ player }) => player), ...people].map((player) => [player.id, player]));
  const hidden = [...known.values()].filter(({ id }) => muted.has(id));
  const silenced = isHost ? people.filter(({ id }) => chat.mutedIds.includes(id)) : [];
  if (!isHost && hidden.length === 0) return null;

  const toggle = (setting: 'enabled' | 'wordFilter', label: string): VNode => (
    <label>
      <input
        type="checkbox"
        checked={chat[setting]}
        onChange={() => run(() => client.call('chat.set', { chatId, [setting]: !chat[setting] }))}
      />
      {label}
    </label>
  );

  return (
    <div class="chat-options">
      {isHost && toggle('enabled', t('chat.enabled'))}
      {isHost && toggle('wordFilter', t('chat.wordFilter'))}
      {silenced.map(({ id, name }) => (
        <button
          key={`silenced ${id}`}
          type="button"
          class="chat-link"
          onClick={() => run(() => client.call('chat.mute', { chatId, playerId: id, muted: false }))}
        >
          {t('chat.unmute', { name: isolate(name) })}
        </button>
      ))}
      {hidden.map(({ id, name }) => (
        <button key={id} type="button" class="chat-link" onClick={() => mutedForMe.note(id, 0)}>
          {t('chat.unmuteForMe', { name: isolate(name) })}
        </button>
      ))}
      <ErrorLine error={error} />
    </div>
  );
}
