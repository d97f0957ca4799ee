import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';
import './dialog.css';

interface DialogProps {
  readonly title: ComponentChildren;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** Open for as long as it is rendered. On a phone it rises from the bottom. */
export function Dialog({ title, children, onClose }: DialogProps): VNode {
  const { t } = useTranslation();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it gives the focus back to whatever opened it.
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <div class="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <button type="button" aria-label={t('site.close')} onClick={onClose}>
          <span aria-hidden="true">×</span>
        </button>
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
