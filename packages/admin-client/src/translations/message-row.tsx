import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ActionButton } from '../kit/action-button.tsx';
import { TextArea } from '../kit/fields.tsx';
import { Badge } from '../kit/notices.tsx';
import { useServices } from '../kit/services.ts';
import { Time } from '../kit/time.tsx';
import type { OutputOf } from '../session/session.ts';

export type Language = OutputOf<'translation.list'>['language'];
export type Message = OutputOf<'translation.list'>['messages'][number];

interface RowProps {
  readonly language: Language;
  readonly message: Message;
  onSaved(): void;
}

export function MessageRow({ language, message, onSaved }: RowProps): VNode {
  const { call, notify } = useServices();
  const { key, english, text, shipped, edit } = message;
  const stored = edit?.text ?? text ?? '';
  const [draft, setDraft] = useState(stored);
  useLayoutEffect(() => setDraft(stored), [stored]);
  const undo = shipped === null ? 'Clear' : 'Revert';

  async function store(next: string | null): Promise<void> {
    await call('translation.set', { language: language.code, key, text: next });
    notify(`${next === null ? 'Reverted' : 'Saved'} ${key}`);
    onSaved();
  }

  return (
    <li class="message">
      <div>
        <p class="row">
          <code class="muted">{key}</code>
          {text === null && <Badge tone="warn">Missing</Badge>}
          {edit && <Badge tone={edit.problem ? 'bad' : 'plain'}>{edit.problem ? 'Outdated' : 'Edited'}</Badge>}
        </p>
        <p class="message-text">{language.code === 'en' ? shipped : english}</p>
      </div>
      <div>
        <TextArea
          label={key}
          hideLabel
          lang={language.code}
          dir={language.direction}
          rows={2}
          value={draft}
          onChange={setDraft}
          problem={edit?.problem && `Not shown to players, since a release changed the English. ${edit.problem}.`}
        />
        <div class="row">
          {draft !== stored && (
            <ActionButton look="primary" label={`Save ${key}`} run={() => store(draft)}>
              Save
            </ActionButton>
          )}
          {edit && (
            <>
              <ActionButton
                label={`${undo} ${key}`}
                confirm={{ title: `${undo} ${key}?`, text: `Players will read: ${shipped ?? english}` }}
                run={() => store(null)}
              >
                {undo}
              </ActionButton>
              <span class="hint">
                {edit.changedBy}, <Time at={edit.changedAt} relative />
              </span>
            </>
          )}
        </div>
      </div>
    </li>
  );
}
