import { useFocus } from '@parlour/client-kit/use-focus.ts';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { PageError } from '../i18n/describe-error.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { ErrorLine } from '../ui/notices.tsx';

interface NameFieldProps {
  readonly name: string;
  readonly error: unknown;
  onInput(name: string): void;
}

export function NameField({ name, error, onInput }: NameFieldProps): VNode {
  const { t } = useTranslation();
  const input = useFocus<HTMLInputElement>();
  useEffect(() => {
    if (error !== null) input.current?.focus();
  }, [error, input]);

  return (
    <div class="field">
      <label for="name">{t('name.label')}</label>
      <input
        ref={input}
        id="name"
        type="text"
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="go"
        spellcheck={false}
        value={name}
        aria-invalid={error instanceof PageError}
        aria-describedby="name-note"
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {error === null ? (
        <p class="hint" id="name-note">
          {t('name.hint')}
        </p>
      ) : (
        <ErrorLine error={error} id="name-note" />
      )}
    </div>
  );
}
