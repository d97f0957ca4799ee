import { download } from '@parlour/client-kit/download.ts';
import { useAction } from '@parlour/client-kit/use-action.ts';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { useEndpoint } from '../session/use-endpoint.ts';
import { ErrorLine } from '../ui/notices.tsx';

export function Download({ matchId }: { matchId: string }): VNode {
  const { t } = useTranslation();
  const endpoint = useEndpoint();
  const { busy, error, run } = useAction();

  async function save(): Promise<void> {
    const replay = await request(endpoint, 'match.export', { matchId });
    download(`parlour-${matchId}.json`, JSON.stringify(replay), 'application/json');
  }

  return (
    <>
      <button type="button" class="button" aria-disabled={busy} onClick={() => run(save)}>
        {t('replay.download')}
      </button>
      <ErrorLine error={error} />
    </>
  );
}
