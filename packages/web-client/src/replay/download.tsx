import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { ErrorLine } from '../ui/notices.tsx';
import { useAction } from '../ui/use-action.ts';

/** Long enough for any browser to have begun saving. */
const fileKeptMs = 60_000;

export function Download({ matchId }: { matchId: string }): VNode {
  const { t } = useTranslation();
  const { player } = useServices().session;
  const { busy, error, run } = useAction();

  async function save(): Promise<void> {
    const replay = await request(player, 'match.export', { matchId });
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([JSON.stringify(replay)], { type: 'application/json' }));
    link.download = `parlour-${matchId}.json`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), fileKeptMs);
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
