import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import './brand.css';

export const pageTitles = { privacy: 'pages.privacy', terms: 'pages.terms', contact: 'pages.contact' } as const;

/** Links to the pages that the operator has written. Beside a form they open a new tab, so that it keeps its text. */
export function PageLinks({ besideForm = false }: { besideForm?: boolean }): VNode | null {
  const { t } = useTranslation();
  const names = useStore(useServices().session.site.loaded)?.pages;
  if (!names?.length) return null;
  return (
    <p class="page-links">
      {names.map((name) => (
        <Link key={name} to={name} target={besideForm ? '_blank' : undefined}>
          {t(pageTitles[name])}
        </Link>
      ))}
    </p>
  );
}
