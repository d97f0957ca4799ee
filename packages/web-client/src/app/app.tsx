import { RouterContext } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { AlertBanner } from '../alerts/alert-banner.tsx';
import { PageLinks } from '../brand/page-links.tsx';
import { LanguagePicker } from '../i18n/language-picker.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { TakeoverBanner } from '../room/takeover-banner.tsx';
import { StateGate } from '../states/gate.tsx';
import { Broken, DeadEnd } from '../ui/notices.tsx';
import { ConnectionBanner } from './connection-banner.tsx';
import { Masthead } from './masthead.tsx';
import { findPage, screenPath } from './routes.tsx';
import { type Services, ServicesContext } from './services.ts';
import './app.css';

export function App({ services }: { services: Services }): VNode {
  const path = useStore(services.router.path);
  const page = <Page key={path} path={path} />;
  return (
    <ServicesContext.Provider value={services}>
      <RouterContext.Provider value={services.router}>
        {screenPath.test(path) ? page : <Site>{page}</Site>}
      </RouterContext.Provider>
    </ServicesContext.Provider>
  );
}

function Site({ children }: { children: VNode }): VNode {
  return (
    <>
      <Masthead />
      <main>
        <ConnectionBanner />
        <AlertBanner />
        <TakeoverBanner />
        <StateGate>{children}</StateGate>
      </main>
      <footer>
        <PageLinks />
        <LanguagePicker />
      </footer>
    </>
  );
}

function Page({ path }: { path: string }): VNode {
  const { t } = useTranslation();
  const [crash] = useErrorBoundary((error) => reportError(error));
  if (crash) return <Broken />;
  return findPage(path) ?? <DeadEnd title={t('site.notFound.title')} text={t('site.notFound.text')} />;
}
