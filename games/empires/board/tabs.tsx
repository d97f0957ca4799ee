import { usePage } from 'parlour/board/preact';
import type { VNode } from 'preact';
import { Icon } from './icons.tsx';
import './tabs.css';

export type Tab = 'map' | 'list' | 'research' | 'allies' | 'report' | 'standings';

interface TabsProps {
  readonly tabs: readonly Tab[];
  readonly current: Tab;
  readonly unread: Partial<Record<Tab, number>>;
  onOpen(tab: Tab): void;
}

export function Tabs({ tabs, current, unread, onOpen }: TabsProps): VNode {
  const { t } = usePage();
  return (
    <nav class="empires-tabs" aria-label={t('tab.label')}>
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          data-repeatable
          data-lesson={tab}
          aria-current={tab === current}
          onClick={() => onOpen(tab)}
        >
          <Icon name={tab} />
          {t(`tab.${tab}`)}
          {Boolean(unread[tab]) && (
            <span class="empires-badge">
              {' '}
              {unread[tab]}
              <span class="visually-hidden"> {t('tab.unread', { count: unread[tab] ?? 0 })}</span>
            </span>
          )}
        </button>
      ))}
    </nav>
  );
}
