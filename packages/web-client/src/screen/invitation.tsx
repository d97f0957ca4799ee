import { QrCode } from '@parlour/client-kit/qr-code.tsx';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { inviteLink, isLoopback } from '../table/invite-link.ts';
import { Lamp } from '../ui/lamp.tsx';
import { useShow } from './show.ts';
import './invitation.css';

interface WayIn {
  readonly code: string;
  readonly link: string;
  /** The site's address, as short as a phone will take it. */
  readonly address: VNode;
}

/** Null while the code is hidden or would let nobody in. */
function useWayIn(): WayIn | null {
  const { room, publicUrl } = useShow();
  const { url } = useServices().session.external;
  if (room.code === null || room.codeHidden || room.locked || publicUrl === null) return null;
  const link = inviteLink(room.code, publicUrl, url);
  const address = link.slice(0, -room.code.length).replace(/^https?:\/\/|\/$/g, '');
  return { code: room.code, link, address: <b dir="ltr">{address}</b> };
}

function Code({ code }: { code: string }): VNode {
  const { t } = useTranslation();
  const letters = [...code];
  return (
    <p class="screen-code" dir="ltr" role="img" aria-label={t('room.code', { letters: letters.join(' ') })}>
      {letters.map((letter, place) => (
        <span key={place}>{letter}</span>
      ))}
    </p>
  );
}

export function Invitation(): VNode {
  const { t, rich } = useTranslation();
  const { locked, codeHidden } = useShow().room;
  const way = useWayIn();
  return (
    <div class="screen-invitation table-top">
      {(locked || codeHidden) && (
        <>
          <Lamp lit={!locked} />
          <p class="screen-shut">{t(locked ? 'screen.locked' : 'screen.hidden')}</p>
        </>
      )}
      {way && (
        <>
          <p>
            {rich('screen.goTo', { address: way.address })} {t('screen.enterCode')}
          </p>
          <Code code={way.code} />
          <figure>
            <QrCode text={way.link} label={t('room.qr')} />
            <figcaption>{t('screen.scan')}</figcaption>
          </figure>
          {isLoopback(way.link) && (
            <p class="screen-local">{rich('waiting.localOnly', { flag: <code dir="ltr">--host 0.0.0.0</code> })}</p>
          )}
        </>
      )}
    </div>
  );
}

/** For latecomers. */
export function Corner(): VNode | null {
  const { t, rich } = useTranslation();
  const way = useWayIn();
  if (!way) return null;
  return (
    <div class="screen-corner">
      <p>{rich('screen.joinAt', { address: way.address })}</p>
      <Code code={way.code} />
      <QrCode text={way.link} label={t('room.qr')} />
    </div>
  );
}
