import { useAction } from '@parlour/client-kit/use-action.ts';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { ErrorLine } from '../ui/notices.tsx';

export function LogOut(): VNode {
  const { t } = useTranslation();
  const { session, router } = useServices();
  const { busy, error, run } = useAction();

  async function logOut(): Promise<void> {
    await request(session.player, 'account.logout', {});
    router.go('');
    await session.identify();
  }

  return (
    <>
      <button type="button" class="button" aria-disabled={busy} onClick={() => run(logOut)}>
        {t('account.logOut')}
      </button>
      <ErrorLine error={error} />
    </>
  );
}
