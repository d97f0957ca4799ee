import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import { type CommandError, request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useServices } from '../../app/services.ts';
import { PageError } from '../../i18n/describe-error.ts';
import { useTranslation } from '../../i18n/use-translation.ts';
import { DeadEnd, Spinner } from '../../ui/notices.tsx';
import { Card } from '../card.tsx';
import { explain } from '../explain.ts';
import { Form } from '../form.tsx';
import { findTrip, forgetTrip } from './trips.ts';

/** Where the identity provider sends people back to. */
export function CallbackPage(): VNode {
  const translator = useTranslation();
  const { t } = translator;
  const { session, router } = useServices();
  const registered = useStore(session.account)?.kind === 'account';
  const [trip] = useState(findTrip);
  const [error, setError] = useState<unknown>(null);

  async function finish(choice: { password?: string; separate?: boolean }): Promise<void> {
    if (!trip) throw new PageError('error.sign_in_expired');
    await request(session.external, 'oidc.finish', { key: trip.key, query: location.search, ...choice });
    forgetTrip(trip);
    await session.identify();
    router.replace(trip.path);
  }

  /** A mistyped password stays on the form. Anything else ends this sign-in. */
  function answer(choice: Parameters<typeof finish>[0]): Promise<void> {
    return finish(choice).catch((refusal: unknown) => {
      if (hasCode(refusal, 'bad_credentials', 'rate_limited', 'maintenance', 'unavailable')) throw refusal;
      setError(refusal);
    });
  }

  useEffect(() => void finish({}).catch(setError), []);

  if (error === null) return <Spinner />;
  if (hasCode(error, 'email_taken')) {
    const email = String((error as CommandError).details?.email);
    return (
      <Card title={t('oidc.takenTitle')} lead={t('oidc.taken', { email })}>
        <Form<'currentPassword'>
          fields={{ currentPassword: { label: t('account.password') } }}
          action={t('oidc.link')}
          submit={({ currentPassword }) => answer({ password: currentPassword })}
        />
        <Form fields={{}} action={t('oidc.separate')} tone="plain" submit={() => answer({ separate: true })} />
      </Card>
    );
  }
  const path = trip?.path ?? '';
  return (
    <DeadEnd title={t('oidc.failed')} text={explain(translator, error, []).text}>
      {registered && path.startsWith('settings') ? (
        <Link to={path} class="button primary">
          {t('settings.title')}
        </Link>
      ) : (
        <Link to={path ? `login?next=${path}` : 'login'} class="button primary">
          {t('site.retry')}
        </Link>
      )}
    </DeadEnd>
  );
}
