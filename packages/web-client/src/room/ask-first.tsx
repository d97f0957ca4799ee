import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';
import { Dialog } from '../ui/dialog.tsx';
import { ErrorLine } from '../ui/notices.tsx';

interface AskFirstProps {
  readonly label: string;
  readonly question: ComponentChildren;
  readonly consequence: string;
  readonly confirm: string;
  readonly busy: boolean;
  readonly error: unknown;
  /** Call `done` once it has succeeded. */
  onConfirm(done: () => void): void;
}

/** A button for something that cannot be undone. */
export function AskFirst({ label, question, consequence, confirm, busy, error, onConfirm }: AskFirstProps): VNode {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title={question} onClose={close}>
          <p>{consequence}</p>
          <ErrorLine error={error} />
          <div class="dialog-buttons">
            <button type="button" class="button" onClick={close}>
              {t('room.cancel')}
            </button>
            <button type="button" class="button danger" aria-disabled={busy} onClick={() => onConfirm(close)}>
              {confirm}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
