import { QrCode } from '@parlour/client-kit/qr-code.tsx';
import { useLoad } from '@parlour/client-kit/use-load.ts';
import { request } from '@parlour/protocol/client';
import type { VNode } from 'preact';
import { useServices } from '../app/services.ts';
import { useTranslation } from '../i18n/use-translation.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { inviteLink, isLoopback } from './invite-link.ts';
import './invitation.css';

const labels = {
  table: { code: 'waiting.code', link: 'waiting.link', qr: 'waiting.qr' },
  room: { code: 'room.code', link: 'room.link', qr: 'room.qr' },
} as const;

const copying = { action: 'waiting.copy', copied: 'waiting.copied', selected: 'waiting.copyByHand' } as const;

/** Three ways to bring a friend to a table or a room: its code, a link and a QR code. */
export function Invitation({ code, to = 'table' }: { code: string; to?: keyof typeof labels }): VNode {
  const { t, rich } = useTranslation();
  const { external } = useServices().session;
  const site = useLoad(() => request(external, 'site.get', {}), [external]);
  const publicUrl = site.state === 'ready' ? site.value.publicUrl : external.url;
  const link = site.state === 'loading' ? null : inviteLink(code, publicUrl, external.url);
  const letters = [...code];

  return (
    <div class="invitation table-top">
      <div class="invitation-words">
        <p class="code-tiles" dir="ltr" role="img" aria-label={t(labels[to].code, { letters: letters.join(' ') })}>
          {letters.map((letter, place) => (
            <span key={place}>{letter}</span>
          ))}
        </p>
        {link && <CopyField text={link} label={t(labels[to].link)} words={copying} />}
      </div>
      <figure class="invitation-qr">
        <div class="qr-frame">{link && <QrCode text={link} label={t(labels[to].qr)} />}</div>
        <figcaption>{t('waiting.scan')}</figcaption>
      </figure>
      {link && isLoopback(link) && (
        <p class="invitation-note">{rich('waiting.localOnly', { flag: <code dir="ltr">--host 0.0.0.0</code> })}</p>
      )}
    </div>
  );
}
