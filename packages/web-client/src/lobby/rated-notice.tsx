import { Link } from '@parlour/client-kit/link.tsx';
import type { VNode } from 'preact';
import { useWayBack } from '../accounts/way-back.ts';
import { useTranslation } from '../i18n/use-translation.ts';

/** What a guest sees in place of the button that takes a seat. */
export function RatedNotice(): VNode {
  const { t } = useTranslation();
  const { via } = useWayBack();
  return (
    <>
      <p>{t('lobby.accountsOnly')}</p>
      <Link to={via('register')} class="button primary">
        {t('lobby.register')}
      </Link>
    </>
  );
}
