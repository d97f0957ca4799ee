import { RouterContext } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { AlertBanner } from '../alerts/alert-banner.tsx';
import { LanguagePicker } from '../i18n/language-picker.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { TakeoverBanner } from '../room/takeover-banner.tsx';
import { StateGate } from '../states/gate.tsx';
import { Broken, DeadEnd } from '../ui/notices.tsx';
import { ConnectionBanner } from './connection-banner.tsx';
import { Masthead } from './masthead.tsx';
import { findPage } from './routes.tsx';
import { type Services, ServicesContext } from './services.ts';
import './app.css';

export function App({ services }: { services: Services }): VNode {
  const path = useStore(services.router.path);
  return (
    <ServicesContext.Provider value={services}>
      <RouterContext.Provider value={services.router}>
        <Masthead />
        <main>
          <ConnectionBanner />
          <AlertBanner />
          <TakeoverBanner />
          <StateGate>
            <Page key={path} path={path} />
          </StateGate>
        </main>
        <footer>
          <LanguagePicker />
        </footer>
      </RouterContext.Provider>
    </ServicesContext.Provider>
  );
}

function Page({ path }: { path: string }): VNode {
  const { t } = useTranslation();
  const [crash] = useErrorBoundary((error) => reportError(error));
  if (crash) return <Broken />;
  return findPage(path) ?? <DeadEnd title={t('site.notFound.title')} text={t('site.notFound.text')} />;
}
