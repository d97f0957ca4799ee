import { useStore } from '@parlour/client-kit/store.ts';
import { request } from '@parlour/protocol/client';
import type { ComponentChildren, VNode } from 'preact';
import { useServices } from '../../app/services.ts';
import { useTranslation } from '../../i18n/use-translation.ts';
import type { Loaded } from '../../session/site.ts';
import { Form } from '../form.tsx';
import { useWayBack } from '../way-back.ts';
import { depart } from './trips.ts';

export function useSignIn(): Loaded['site']['signIn'] {
  return useStore(useServices().session.site.loaded)?.site.signIn ?? { provider: null, passwords: true };
}

/** Puts the provider's button before a form that asks for a password, or in its place where passwords are off. */
export function WaysIn({ children }: { children: ComponentChildren }): VNode {
  const { t } = useTranslation();
  const { session } = useServices();
  const { provider, passwords } = useSignIn();
  const { path, via } = useWayBack();

  async function signIn(): Promise<void> {
    const home = new URL(via('login'), session.site.loaded.value?.site.publicUrl);
    // The provider sends people back to the public address, where a key that is stored here could not be read.
    if (home.origin !== location.origin) location.assign(home);
    else depart(await request(session.external, 'oidc.start', {}), path);
  }

  return (
    <>
      {provider && <Form fields={{}} action={t('oidc.signIn', { provider })} submit={signIn} />}
      {provider && passwords && children && <p class="account-or muted">{t('oidc.or')}</p>}
      {passwords && children}
    </>
  );
}
