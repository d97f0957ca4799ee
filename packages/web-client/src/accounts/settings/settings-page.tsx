import { Heading } from '@parlour/client-kit/heading.tsx';
import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useServices } from '../../app/services.ts';
import { useTranslation } from '../../i18n/use-translation.ts';
import type { Account, PlayerClient } from '../../session/session.ts';
import { CloseAccount } from '../../states/close-account.tsx';
import { DeadEnd, Failure, Spinner } from '../../ui/notices.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { LogOut } from '../log-out.tsx';
import { useSignIn } from '../oidc/ways-in.tsx';
import { PlayerName } from '../player-name.tsx';
import { Bots } from './bots.tsx';
import { Devices } from './devices.tsx';
import { EmailSection, NameSection, PasswordSection, ProviderSection } from './identity.tsx';
import { PersonalData } from './personal-data.tsx';
import { Preferences } from './preferences.tsx';
import { useMethods } from './proof.tsx';
import { Section } from './section.tsx';
import './settings.css';

export function SettingsPage(): VNode {
  const { t } = useTranslation();
  const { session } = useServices();
  const visitor = useStore(session.visitor);
  const account = useStore(session.account);
  const [erased, setErased] = useState(false);

  if (erased) return <DeadEnd key="erased" title={t('erase.doneTitle')} text={t('erase.done')} />;
  if (account && visitor.state === 'known') {
    return <Settings account={account} client={visitor.client} onErased={() => setErased(true)} />;
  }
  if (visitor.state === 'failed') return <Failure error={visitor.error} retry={session.identify} />;
  if (visitor.state === 'checking') return <Spinner />;
  return (
    <DeadEnd title={t('settings.title')} text={t('settings.signedOut')}>
      <Link to="login?next=settings" class="button primary">
        {t('account.logIn')}
      </Link>
    </DeadEnd>
  );
}

interface SettingsProps {
  readonly account: Account;
  readonly client: PlayerClient;
  onErased(): void;
}

/** Offers what the player's state allows. */
function Settings({ account, client, onErased }: SettingsProps): VNode {
  const { t } = useTranslation();
  const { state, email } = account;
  const inGoodStanding = state === 'active' || state === 'vacation';
  const registered = account.kind === 'account';
  const { provider, passwords } = useSignIn();
  const methods = useMethods(account);
  useTitle(t('settings.title'));
  if (!methods) return <Spinner />;

  return (
    <div class="settings">
      <Heading>{t('settings.title')}</Heading>
      <div class="settings-row">
        <p>
          <PlayerName player={account} />
          {!registered && <span class="hint">{t('settings.guest')}</span>}
          {methods.linked && <span class="hint">{t('oidc.linked', { provider: provider ?? '' })}</span>}
          {email && (
            <span class="hint">{passwords && methods.hasPassword ? t('settings.addressIs', { email }) : email}</span>
          )}
        </p>
        {registered && <LogOut />}
        {!registered && inGoodStanding && (
          <Link to="register?next=settings" class="button primary">
            {t('account.register')}
          </Link>
        )}
      </div>
      {!inGoodStanding && <Link to="">{t(state === 'banned' ? 'error.banned' : 'error.disabled')}</Link>}
      {state !== 'banned' && <Preferences account={account} />}
      {inGoodStanding && <NameSection account={account} />}
      {registered && state !== 'banned' && (
        <>
          <EmailSection account={account} methods={methods} />
          {email && passwords && <PasswordSection methods={methods} />}
          {provider && inGoodStanding && methods.hasPassword && (passwords || !methods.linked) && (
            <ProviderSection provider={provider} linked={methods.linked} />
          )}
          <Devices account={account} />
        </>
      )}
      {registered && inGoodStanding && (
        <Section title={t('settings.break')}>
          <Link to="vacation" class="button">
            {t('settings.vacation')}
          </Link>
          <CloseAccount client={client} />
        </Section>
      )}
      {account.kind === 'account' && state !== 'banned' && <Bots />}
      <PersonalData methods={methods} onErased={onErased} />
    </div>
  );
}
