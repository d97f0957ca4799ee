import type { VNode } from 'preact';
import { ActionButton } from '../kit/action-button.tsx';
import { Conflict, type Editing } from '../kit/drafts.tsx';
import { TextArea } from '../kit/fields.tsx';
import { Badge } from '../kit/notices.tsx';
import { useServices } from '../kit/services.ts';
import { Time } from '../kit/time.tsx';
import type { OutputOf } from '../session/session.ts';

export type Language = OutputOf<'translation.list'>['language'];
export type Message = OutputOf<'translation.list'>['messages'][number];

/** The text in a message's field before anything is typed. */
export function storedText({ edit, text }: Message): string {
  return edit?.text ?? text ?? '';
}

interface RowProps {
  readonly language: Language;
  readonly message: Message;
  readonly editing: Editing<string>;
  onChange(): void;
}

export function MessageRow({ language, message, editing, onChange }: RowProps): VNode {
  const { call, notify } = useServices();
  const { key, english, text, inherited, shipped, edit } = message;
  const undo = shipped === null ? 'Clear' : 'Revert';

  async function store(next: string | null): Promise<void> {
    await call('translation.set', { language: language.code, key, text: next, version: editing.version }).finally(
      onChange,
    );
    editing.markSaved();
    notify(`${next === null ? 'Reverted' : 'Saved'} ${key}`);
  }

  return (
    <li class="message">
      <div>
        <p class="row">
          <code class="muted">{key}</code>
          {text === null && <Badge tone="warn">Missing</Badge>}
          {edit && <Badge tone={edit.problem ? 'bad' : 'plain'}>{edit.problem ? 'Outdated' : 'Edited'}</Badge>}
          {editing.isUnsaved && <Badge tone="warn">Unsaved</Badge>}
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
          value={editing.value}
          onChange={editing.write}
          hint={
            text === null &&
            inherited !== null && (
              <>
                For now, players read: <bdi>{inherited}</bdi>
              </>
            )
          }
          problem={edit?.problem && `Not shown to players, since a release changed the English. ${edit.problem}.`}
        />
        <div class="row">
          {editing.isUnsaved && (
            <ActionButton look="primary" label={`Save ${key}`} run={() => store(editing.value)}>
              Save
            </ActionButton>
          )}
          {edit && (
            <>
              <ActionButton
                label={`${undo} ${key}`}
                confirm={{ title: `${undo} ${key}?`, text: `Players will read: ${shipped ?? inherited ?? english}` }}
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
        <Conflict editing={editing}>
          {edit?.changedBy ?? 'Someone'} changed this meanwhile to: <bdi>{storedText(message) || 'nothing'}</bdi>
        </Conflict>
      </div>
    </li>
  );
}
