import { useAction } from '@parlour/client-kit/use-action.ts';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import type { Commands, Output } from '@parlour/protocol';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { useServices } from '../../app/services.ts';
import { useTranslation } from '../../i18n/use-translation.ts';
import type { Account } from '../../session/session.ts';
import { ErrorLine, RetryButton, Spinner } from '../../ui/notices.tsx';
import { Section } from './section.tsx';

type Device = Output<Commands['player']['account.devices']>['devices'][number];

/** Read again with the account, which every sign-out changes. */
export function Devices({ account }: { account: Account }): VNode {
  const { t } = useTranslation();
  const { player } = useServices().session;
  const loading = useLoad(() => request(player, 'account.devices', {}), [account]);
  const shown = useRef<readonly Device[] | null>(null);
  if (loading.state === 'ready') shown.current = loading.value.devices;

  return (
    <Section title={t('devices.title')}>
      {loading.state === 'loading' && !shown.current && <Spinner />}
      {shown.current && (
        <ul class="settings-devices">
          {shown.current.map((device) => (
            <DeviceRow key={device.id} device={device} />
          ))}
        </ul>
      )}
      {loading.state === 'failed' && (
        <>
          <ErrorLine error={loading.error} />
          <RetryButton retry={loading.retry} />
        </>
      )}
    </Section>
  );
}

function DeviceRow({ device: { id, browser, system, current, lastUsedAt } }: { device: Device }): VNode {
  const { t } = useTranslation();
  const { session } = useServices();
  const { busy, error, run } = useAction();
  const labelId = useId();

  async function revoke(): Promise<void> {
    await request(session.player, 'account.revokeDevice', { deviceId: id });
    await session.refreshAccount();
  }

  return (
    <li class="settings-row">
      <p id={labelId}>
        {browser && system ? t('devices.label', { browser, system }) : (browser ?? system ?? t('devices.unknown'))}
        <span class="hint">{current ? t('devices.current') : t('devices.lastUsed', { time: lastUsedAt })}</span>
      </p>
      {!current && (
        <button
          type="button"
          class="button"
          aria-describedby={labelId}
          aria-disabled={busy}
          onClick={() => run(revoke)}
        >
          {t('devices.revoke')}
        </button>
      )}
      <ErrorLine error={error} />
    </li>
  );
}
