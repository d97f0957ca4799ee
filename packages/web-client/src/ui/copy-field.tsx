import type { MessageKey } from '@parlour/messages';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';

interface CopyFieldProps {
  readonly text: string;
  readonly label: string;
  /** `selected` is said where the browser refuses to copy. */
  readonly words: Readonly<Record<'action' | 'copied' | 'selected', MessageKey>>;
}

export function CopyField({ text, label, words }: CopyFieldProps): VNode {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // Plain HTTP has no clipboard object, but the old way of copying a selection still works there.
      field.current?.focus();
      field.current?.select();
      setCopied(document.execCommand('copy'));
    }
  }

  return (
    <div class="field">
      <div class="field-row">
        <input
          ref={field}
          type="text"
          dir="ltr"
          readOnly
          value={text}
          aria-label={label}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="button brass" onClick={copy}>
          {t(words.action)}
        </button>
      </div>
      <p class="copy-outcome" aria-live="polite">
        {copied !== null && t(copied ? words.copied : words.selected)}
      </p>
    </div>
  );
}
