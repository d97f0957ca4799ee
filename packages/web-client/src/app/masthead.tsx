import type { VNode } from 'preact';
import { useTranslation } from '../i18n/use-translation.ts';
import { Lamp } from '../ui/lamp.tsx';
import { Link } from '../ui/link.tsx';
import { useStore } from '../ui/store.ts';
import { useServices } from './services.ts';

export function Masthead(): VNode {
  const { t, rich, names } = useTranslation();
  const visitor = useStore(useServices().session.visitor);
  return (
    <header class="masthead">
      <Link to="" class="brand">
        <Lamp />
        {t('site.name')}
      </Link>
      {visitor.state === 'known' && (
        <>
          <p class="masthead-player">{rich('site.playingAs', { name: names([visitor.player.name]) })}</p>
          <Link to="history" class="masthead-link">
            {t('history.title')}
          </Link>
        </>
      )}
    </header>
  );
}
