import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRegistration } from '../access/use-registration.ts';
import { useServices } from '../app/services.ts';
import { PageLinks } from '../brand/page-links.tsx';
import { useTranslation } from '../i18n/use-translation.ts';
import { Spinner } from '../ui/notices.tsx';
import { Card } from './card.tsx';
import { mailProblems } from './explain.ts';
import { Form } from './form.tsx';
import { useSignIn, WaysIn } from './oidc/ways-in.tsx';
import { useWayBack } from './way-back.ts';

export function RegisterPage(): VNode {
  const { t } = useTranslation();
  const { session } = useServices();
  const visitor = useStore(session.visitor);
  const account = useStore(session.account);
  const { path, via } = useWayBack();
  const { isLoading, obstacle, addressHint, send } = useRegistration();
  const { provider } = useSignIn();
  const [correcting, setCorrecting] = useState(false);

  async function register(asked: { name: string; email: string; password: string }): Promise<void> {
    await send(asked);
    await session.refreshAccount();
    setCorrecting(false);
  }

  const back = (
    <Link to={path} class="button primary">
      {t(path.startsWith('m/') ? 'account.backToGame' : 'site.toGames')}
    </Link>
  );

  if (visitor.state === 'checking' || isLoading) return <Spinner />;
  if (account?.kind === 'account') {
    return (
      <Card title={t('register.doneTitle')} lead={account.email && t('register.done', { email: account.email })}>
        {back}
      </Card>
    );
  }
  if (obstacle && (correcting || !account?.pendingEmail)) {
    return (
      <Card title={t('account.register')} lead={provider ? t('register.lead') : obstacle}>
        <WaysIn>{null}</WaysIn>
        <Link to={via('login')} class={provider ? 'button' : 'button primary'}>
          {t('register.haveAccount')}
        </Link>
      </Card>
    );
  }
  if (account?.pendingEmail && !correcting) {
    const { pendingEmail: email, pendingMailProblem: problem } = account;
    const mustCorrect = problem === 'failed';
    return (
      <Card
        title={t(problem ? mailProblems[problem].title : 'account.checkMail')}
        lead={t(problem ? mailProblems[problem].text : 'register.sent', { email })}
      >
        {!mustCorrect && back}
        <button type="button" class={mustCorrect ? 'button primary' : 'button'} onClick={() => setCorrecting(true)}>
          {t(mustCorrect ? 'register.correct' : 'register.again')}
        </button>
      </Card>
    );
  }
  return (
    <Card title={t('register.title')} lead={t('register.lead')}>
      <WaysIn>
        <Form
          fields={{
            name: {
              label: t('name.label'),
              hint: t('account.nameHint'),
              initial: account?.unnamed ? undefined : account?.name,
            },
            email: { label: t('account.email'), hint: addressHint, initial: account?.pendingEmail ?? undefined },
            password: { label: t('account.password'), hint: t('account.passwordHint') },
          }}
          action={t('account.register')}
          submit={register}
        />
        <p class="account-links">
          <Link to={via('login')}>{t('register.haveAccount')}</Link>
        </p>
      </WaysIn>
      <PageLinks besideForm />
    </Card>
  );
}
