import { Link } from '@parlour/client-kit/link.tsx';
import { useStore } from '@parlour/client-kit/store.ts';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useTranslation } from '../i18n/use-translation.ts';
import { useShow } from './show.ts';

const speaker = 'M3 9v6h4l5 4V5L7 9z';

function Icon({ path }: { path: string }): VNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** For whoever sets the display up. They are small, since the room need not read them. */
export function Controls(): VNode {
  const { t } = useTranslation();
  const { speakers } = useShow();
  const sound = useStore(speakers.state);
  const isOn = sound === 'on';
  return (
    <div class="screen-controls">
      <button type="button" title={t('screen.sound')} aria-pressed={isOn} onClick={() => speakers.turn(!isOn)}>
        <Icon path={speaker + (isOn ? 'M16 9q2 3 0 6M19 6q4 6 0 12' : 'M16 9l6 6M22 9l-6 6')} />
        {sound === 'blocked' ? t('screen.tapForSound') : <span class="visually-hidden">{t('screen.sound')}</span>}
      </button>
      {document.fullscreenEnabled && <FullScreen />}
      <Link to="screen" title={t('screen.leave')}>
        <Icon path="M10 4H4v16h6M9 12h12M17 8l4 4-4 4" />
        <span class="visually-hidden">{t('screen.leave')}</span>
      </Link>
    </div>
  );
}

function FullScreen(): VNode {
  const { t } = useTranslation();
  const [isFull, setFull] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const follow = (): void => setFull(Boolean(document.fullscreenElement));
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, []);

  function toggle(): void {
    (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  }

  return (
    <button type="button" title={t('screen.fullScreen')} aria-pressed={isFull} onClick={toggle}>
      <Icon path={isFull ? 'M9 4v5H4M15 4v5h5M9 20v-5H4M15 20v-5h5' : 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5'} />
      <span class="visually-hidden">{t('screen.fullScreen')}</span>
    </button>
  );
}
