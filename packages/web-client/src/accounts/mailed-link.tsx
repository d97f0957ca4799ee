import { hasCode } from '@parlour/client-kit/has-code.ts';
import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { DeadEnd } from '../ui/notices.tsx';
import { useFragment } from './use-fragment.ts';

/** Runs a command with the link's token. Only a press of a button does, so a mail scanner spends nothing. */
export type Spend = (command: (token: string) => Promise<void>) => Promise<void>;

interface MailedLinkProps {
  /** The page on which to ask for another. */
  readonly renewAt: string;
  readonly page: (props: { spend: Spend }) => VNode;
}

/** The frame of a page that a link opens, with its token in the fragment. */
export function MailedLink({ renewAt, page: Page }: MailedLinkProps): VNode {
  const { t } = useTranslation();
  const account = useStore(useServices().session.account);
  const loggedIn = account?.kind === 'account';
  const token = useFragment();
  const [refused, setRefused] = useState('');

  const spend: Spend = (command) =>
    command(token).catch((error: unknown) => {
      if (!hasCode(error, 'bad_link')) throw error;
      setRefused(token);
    });

  if (token !== '' && token !== refused) return <Page key={token} spend={spend} />;
  return (
    <DeadEnd
      title={t('link.badTitle')}
      text={t(account?.email ? 'link.usedLoggedIn' : 'link.used', { email: account?.email ?? '' })}
    >
      {!loggedIn && (
        <Link to="login" class="button primary">
          {t('account.logIn')}
        </Link>
      )}
      <Link to={renewAt} class="button">
        {t('link.askAgain')}
      </Link>
    </DeadEnd>
  );
}
