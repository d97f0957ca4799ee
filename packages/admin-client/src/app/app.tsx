import { RouterContext } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { FactorRequired } from '../account/factor-set-up.tsx';
import { Failure, Spinner } from '../kit/notices.tsx';
import { type Services, ServicesContext, useServices } from '../kit/services.ts';
import { Entrance } from '../session/entrance.tsx';
import { LogInAgain, LogInPage } from '../session/log-in.tsx';
import { SetUpPage } from '../session/set-up.tsx';
import { Console } from './console.tsx';
import './app.css';

export function App({ services }: { services: Services }): VNode {
  return (
    <ServicesContext.Provider value={services}>
      <RouterContext.Provider value={services.router}>
        <Screen />
      </RouterContext.Provider>
    </ServicesContext.Provider>
  );
}

function Screen(): VNode {
  const { router, session } = useServices();
  const path = useStore(router.path);
  const login = useStore(session.login);
  if (path === 'set-up') return <SetUpPage />;
  switch (login.state) {
    case 'unknown':
      return <Spinner />;
    case 'unreachable':
      return (
        <Entrance title="No answer">
          <Failure error={login.error} retry={session.identify} />
        </Entrance>
      );
    case 'signed_out':
      return <LogInPage />;
    default:
      return (
        <>
          <FactorRequired key={login.administrator.id}>
            <Console path={path} />
          </FactorRequired>
          {login.state === 'expired' && <LogInAgain email={login.administrator.email} />}
        </>
      );
  }
}
