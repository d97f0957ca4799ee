import { hasCode } from '@parlour/client-kit/has-code.ts';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import { request } from '@parlour/protocol/client';
import { useFragment } from '../accounts/use-fragment.ts';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';

interface Registration {
  readonly isLoading: boolean;
  /** Why this visitor cannot register, and what to do about it. */
  readonly obstacle: string | null;
  /** Which addresses will do, if not all. */
  readonly addressHint: string | undefined;
  send(asked: { name: string; email: string; password: string }): Promise<void>;
}

/** Registers on this server's terms, with the invitation in the page's address if there is one. */
export function useRegistration(): Registration {
  const { t } = useTranslation();
  const { session } = useServices();
  const invitationToken = useFragment().slice(0, 256) || undefined;
  const loading = useLoad(() => request(session.external, 'registration.get', { invitationToken }), [invitationToken]);
  // If the terms cannot be read, the form is shown, and the server decides when it is sent.
  const { open = true, invited = false, domains = [] } = loading.state === 'ready' ? loading.value : {};

  return {
    isLoading: loading.state === 'loading',
    obstacle: open || invited ? null : t(invitationToken ? 'access.invitationGone' : 'access.byInvitation'),
    addressHint: invited || domains.length === 0 ? undefined : t('access.domains', { domains: domains.join(', ') }),
    async send(asked): Promise<void> {
      const { name, email } = asked;
      await session.enter(name).catch(async (error: unknown) => {
        if (!hasCode(error, 'forbidden')) throw error;
        await request(session.external, 'registration.start', { name, email, invitationToken });
        await session.enter(name);
      });
      await request(session.player, 'account.register', { ...asked, invitationToken });
    },
  };
}
