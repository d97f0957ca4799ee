import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { DeadEnd } from '../ui/notices.tsx';
import { CodeForm } from './code-form.tsx';

export function NoSuchTable(): VNode {
  const { t } = useTranslation();
  return (
    <DeadEnd title={t('table.notFound')} text={t('error.match_not_found')}>
      <CodeForm />
    </DeadEnd>
  );
}
