import { useAction } from '@parlour/client-kit/use-action.ts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { PageError } from '../i18n/describe-error.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { ErrorLine } from '../ui/notices.tsx';
import { parseInvitation } from './code.ts';
import './code-form.css';

export function CodeForm({ beforeJoining }: { beforeJoining?: () => Promise<unknown> }): VNode {
  const { t } = useTranslation();
  const { router } = useServices();
  const [typed, setTyped] = useState('');
  const joining = useAction();

  function submit(event: Event): void {
    event.preventDefault();
    joining.run(async () => {
      const path = parseInvitation(typed);
      if (path === null) throw new PageError('code.invalid');
      await beforeJoining?.();
      router.go(path);
    });
  }

  return (
    <form class="field code-form" onSubmit={submit}>
      <label for="code">{t('code.label')}</label>
      <div class="field-row">
        <input
          id="code"
          type="text"
          dir="ltr"
          autocomplete="off"
          autocapitalize="characters"
          enterkeyhint="go"
          spellcheck={false}
          value={typed}
          aria-describedby="code-note"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button" aria-disabled={joining.busy}>
          {t('code.join')}
        </button>
      </div>
      {joining.error === null ? (
        <p class="hint" id="code-note">
          {t('code.hint')}
        </p>
      ) : (
        <ErrorLine error={joining.error} id="code-note" />
      )}
    </form>
  );
}
