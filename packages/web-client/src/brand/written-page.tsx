import { Heading } from '@parlour/client-kit/heading.tsx';
import { Prose } from '@parlour/client-kit/prose.tsx';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { PageName } from '@parlour/protocol';
import { request } from '@parlour/protocol/client';
import type { ComponentProps, VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { DeadEnd, Failure, Spinner } from '../ui/notices.tsx';
import { useTitle } from '../ui/use-title.ts';
import { pageTitles } from './page-links.tsx';

/** The privacy, terms or contact page. */
export function WrittenPage({ name }: { name: PageName }): VNode {
  const { t, language } = useTranslation();
  const { external } = useServices().session;
  const loading = useLoad(() => request(external, 'pages.get', { name, language }), [name, language]);
  if (loading.state === 'loading') return <Spinner />;
  if (loading.state === 'failed') return <Failure error={loading.error} retry={loading.retry} />;
  const { page } = loading.value;
  if (!page) return <DeadEnd title={t('site.notFound.title')} text={t('site.notFound.text')} />;
  return <Article title={t(pageTitles[name])} page={page} />;
}

function Article({ title, page }: { title: string; page: ComponentProps<typeof Prose> }): VNode {
  const { t, language } = useTranslation();
  useTitle(title);
  const isForeign = new Intl.Locale(page.language.code).language !== new Intl.Locale(language).language;
  return (
    <article class="card written-page">
      <Heading>{title}</Heading>
      {isForeign && <p class="muted">{t('pages.untranslated')}</p>}
      <Prose {...page} />
    </article>
  );
}
