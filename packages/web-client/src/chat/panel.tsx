import { type Store, useStore } from '@parlour/client-kit/store.ts';
import { useAction } from '@parlour/client-kit/use-action.ts';
import { chatLimits } from '@parlour/protocol/chat-limits';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';
import { ErrorLine } from '../ui/notices.tsx';
import { Message, type Talk } from './message.tsx';
import { Options } from './options.tsx';
import { mutedForMe } from './remembered.ts';

/** In pixels: a reader who is this near the end is kept there. */
const nearEnd = 60;

/** The chat, laid over the page so that nothing on it moves. */
export function Panel({ draft, onClose, ...talk }: Talk & { draft: Store<string>; onClose(): void }): VNode {
  const { t } = useTranslation();
  const { chat } = talk;
  const muted = useStore(mutedForMe);
  const [chosenId, choose] = useState<number | null>(null);
  const panel = useRef<HTMLElement>(null);
  const log = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const shown = chat.messages.filter(({ player }) => !muted.has(player.id));
  useAboveKeyboard(panel);
  useLayoutEffect(() => {
    // On a phone, the field would bring up the keyboard over what there is to read.
    const field = matchMedia('(pointer: fine)').matches && panel.current?.querySelector<HTMLElement>('form input');
    (field || log.current)?.focus();
  }, []);
  useLayoutEffect(() => {
    const isMine = shown.at(-1)?.player.id === talk.myId;
    if ((isAtEnd.current && chosenId === null) || isMine) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [shown.at(-1)?.id]);

  function onScroll({ currentTarget: { scrollHeight, scrollTop, clientHeight } }: { currentTarget: Element }): void {
    isAtEnd.current = scrollHeight - scrollTop - clientHeight < nearEnd;
  }

  function finish(): void {
    choose(null);
    log.current?.focus();
  }

  return (
    <section
      ref={panel}
      class="chat"
      aria-label={t('chat.title')}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <div class="chat-head">
        <h2>{t('chat.title')}</h2>
        <button type="button" class="chat-link" onClick={onClose}>
          {t('chat.close')}
        </button>
      </div>
      <Options {...talk} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={log} class="chat-log" role="log" aria-label={t('chat.messages')} tabIndex={0} onScroll={onScroll}>
        {shown.length === 0 && chat.enabled && <p class="chat-note">{t('chat.empty')}</p>}
        {shown.map((message) => (
          <Message
            key={message.id}
            {...talk}
            message={message}
            isChosen={message.id === chosenId}
            onToggle={() => choose(message.id === chosenId ? null : message.id)}
            onDone={finish}
          />
        ))}
      </div>
      <Composer {...talk} draft={draft} />
    </section>
  );
}

function Composer({ chat, client, myId, draft }: Talk & { draft: Store<string> }): VNode {
  const { t } = useTranslation();
  const text = useStore(draft);
  const { run, busy, error } = useAction();
  if (!chat.enabled || chat.mutedIds.includes(myId)) {
    return (
      <p class="chat-note" role="status">
        {t(chat.enabled ? 'error.muted' : 'error.chat_off')}
      </p>
    );
  }

  function send(event: Event): void {
    event.preventDefault();
    if (text.trim() === '') return;
    run(async () => {
      await client.call('chat.send', { chatId: chat.id, text });
      // What has been typed meanwhile stays.
      if (draft.value.startsWith(text)) draft.set(draft.value.slice(text.length));
    });
  }

  return (
    <form class="field" onSubmit={send}>
      <ErrorLine error={error} />
      <div class="field-row">
        <input
          type="text"
          aria-label={t('chat.field')}
          placeholder={t('chat.field')}
          autocomplete="off"
          enterkeyhint="send"
          dir="auto"
          maxLength={chatLimits.characters}
          value={text}
          onInput={(event) => draft.set(event.currentTarget.value)}
        />
        <button type="submit" class="button primary" aria-disabled={busy}>
          {t('chat.send')}
        </button>
      </div>
    </form>
  );
}

/** A phone's keyboard covers what is fixed to the bottom of the page. This gives its height as `--keyboard`. */
function useAboveKeyboard(panel: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const measure = (): void => {
      const covered = viewport.scale > 1 ? 0 : window.innerHeight - viewport.height - viewport.offsetTop;
      panel.current?.style.setProperty('--keyboard', `${Math.max(0, Math.round(covered))}px`);
    };
    const listening = new AbortController();
    for (const event of ['resize', 'scroll']) viewport.addEventListener(event, measure, { signal: listening.signal });
    return () => listening.abort();
  }, [panel]);
}
