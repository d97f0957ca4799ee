import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { ErrorLine } from '../ui/notices.tsx';
import { useTranslation } from './use-translation.ts';
import './language-picker.css';

export function LanguagePicker(): VNode | null {
  const { t } = useTranslation();
  const { offer, choose } = useServices().languages;
  const { current, all } = useStore(offer);
  const [attempt, setAttempt] = useState<{ code?: string; error: unknown }>({ error: null });
  const id = useId();
  if (all.length === 0) return null;

  function pick(code: string): void {
    setAttempt({ code, error: null });
    const settle = (error: unknown = null): void => setAttempt((last) => (last.code === code ? { error } : last));
    choose(code).then(settle, settle);
  }

  return (
    <div class="language-picker">
      <label for={id}>{t('language.label')}</label>
      <select id={id} value={attempt.code ?? current} onChange={(event) => pick(event.currentTarget.value)}>
        {all.map(({ code, name }) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
      <ErrorLine error={attempt.error} />
    </div>
  );
}
